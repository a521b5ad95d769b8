from typing import Any, Literal, cast

from bedside.client.transport import Answer, Part

_RUN = "/api/v1/agents/{}/evals/{}/runs/{}"


class Reviews(Part):
    def compare(self, agent_id: str, eval_id: str, run_id: str, *, baseline: str) -> Answer[dict[str, Any]]:
        """The run against the run whose id is `baseline`."""
        ids = (agent_id, eval_id, run_id)
        answer = self._request("GET", f"{_RUN}/compare", *ids, params={"baseline": baseline})
        return cast(Answer[dict[str, Any]], answer)

    def overrule(
        self,
        agent_id: str,
        eval_id: str,
        run_id: str,
        result_id: str,
        *,
        criterion_key: str,
        verdict: Literal["pass", "fail", "not_applicable"],
        note: str = "",
        reviewer: str | None = None,
    ) -> Answer[dict[str, Any]]:
        """The result, with the ruling in its `review`."""
        ids = (agent_id, eval_id, run_id, result_id)
        ruling = {"criterionKey": criterion_key, "verdict": verdict, "note": note, "reviewer": reviewer}
        answer = self._request("POST", _RUN + "/results/{}/overrulings", *ids, json=ruling)
        return cast(Answer[dict[str, Any]], answer)
