"""One of everything in a workspace, for the tests that walk every route of the OpenAPI document."""

import re
from dataclasses import dataclass

from bedside.service.jobs.worker import working
from bedside.settings import Settings
from tests.api.evals import Agent, create, data, ended, new_agent, new_suite, results, start

# Parameters that name published data, which all workspaces share, each with a sample.
SHARED = {
    "pack": "coding",
    "code": "E11.9",
    "ndc": "0002-1433-80",
    "rxcui": "314076",
    "npi": "1003000126",
    "name": "lisinopril",
    "sourceType": "campaign",
    "type": "campaign",
}


def populate(database, serve, *apis):
    """For each client's workspace, the id that each parameter takes. No worker is left running."""
    agent, receiver = serve(Agent()), serve(lambda request: "")
    runs = [start(api, new_suite(api, new_agent(api, agent.url, apiKey="s3cret"))) for api in apis]
    webhooks = [create(api, "/api/v1/webhooks", url=receiver.url) for api in apis]
    with working(Settings.load(), database):
        for api, run in zip(apis, runs, strict=True):
            ended(api, run)
    return list(map(_ids, apis, runs, webhooks))


def _ids(api, run, webhook):
    """When a route brings a new kind of id, make one here."""
    agent, suite = run.partition("/evals/")[0], run.partition("/runs/")[0]
    result = results(api, run)[0]
    call = {"id": "c1", "transcript": [{"role": "caller", "text": "Is my refill ready?"}]}
    data(
        api.post(f"{agent}/calls", json={"source": {"type": "campaign", "name": "Refills"}, "calls": [call]})
    )
    source = data(api.get(f"{agent}/sources"))["inboundCampaigns"][0]["id"]
    call_id = data(api.get(f"{agent}/sources/{source}/calls"))["calls"][0]["id"]
    imported = create(api, f"{suite}/imports", sourceType="campaign", sourceId=source, callIds=[call_id])
    paths = {"agentId": agent, "evalId": suite, "runId": run, "baseline": run, "webhookId": webhook}
    return {name: path.rpartition("/")[2] for name, path in paths.items()} | {
        "scenarioId": result["evalScenarioId"],
        "resultId": result["id"],
        "sourceId": source,
        "callId": call_id,
        "importId": imported.rpartition("/")[2],
        "key_id": data(api.post("/v1/keys", json={"name": "child"}))["id"],
    }


@dataclass
class Route:
    method: str
    path: str
    operation: dict

    def __str__(self):
        return f"{self.method.upper()} {self.path}"

    @property
    def query_names(self):
        parameters = self.operation.get("parameters", [])
        return [each["name"] for each in parameters if each["in"] == "query" and each.get("required")]

    def id_names(self, ids):
        """Outermost first."""
        names = [name for name in re.findall(r"{(\w+)}", self.path) + self.query_names if name not in SHARED]
        body = self.example().get("json", {})
        names += [name for name in body if name.endswith("Id")]
        unknown = set(names) - set(ids)
        assert not unknown, f"{self} takes {unknown}. Add it to `_ids` or `SHARED` in tests/api/world.py."
        return names

    def example(self):
        """The arguments with which a client sends the example of the body."""
        for media_type, content in self.operation.get("requestBody", {}).get("content", {}).items():
            assert "example" in content, (
                f"{self} has no example of its body. "
                "Give its model `model_config = example(...)`, from bedside.service.requests."
            )
            kind = "json" if media_type == "application/json" else "content"
            return {kind: content["example"], "headers": {"Content-Type": media_type}}
        return {}

    def send(self, api, ids):
        values = SHARED | ids
        query = {name: values[name] for name in self.query_names}
        body = self.example()
        if isinstance(body.get("json"), dict):
            body["json"] = {name: ids.get(name, value) for name, value in body["json"].items()}
        return api.request(self.method, self.path.format(**values), params=query, **body)


def routes(app):
    """Deletions come last, innermost first, so that every route finds what it acts on."""
    document = app.openapi()
    found = [
        Route(method, path, operation)
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
    ]
    return sorted(found, key=lambda route: (route.method == "delete", -route.path.count("/")))
