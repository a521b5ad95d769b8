import asyncio
import json
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
import pytest

import bedside
from bedside.calling.backend.listener import ListenerSettings, Offer, served
from bedside.reading.python_objects import load_module
from tests.standins.servers import completion

PHARMACY = '''
class Pharmacy:
    def __init__(self):
        self.stock = 1
        self.orders = []

    def order(self, drug: str, count: int = 1):
        """Orders a drug."""
        if count > self.stock:
            raise ValueError("Not enough in stock.")
        self.stock -= count
        self.orders.append(drug)
        return {"left": self.stock}
'''
ORDERED = {"key": "ordered", "check": "end_state", "path": "orders", "equals": ["lisinopril"]}


@pytest.fixture
def model_calling(serve, tmp_path, monkeypatch):
    """An agent that is a bare model, and makes the given tool calls in turn."""
    (tmp_path / "pharmacy.py").write_text(PHARMACY)
    monkeypatch.chdir(tmp_path)

    def start(*calls):
        def answer(request):
            made = sum(message["role"] == "tool" for message in request.json["messages"])
            if made == len(calls):
                return completion("Is there anything else?")
            function = {"name": "order", "arguments": json.dumps(calls[made])}
            return completion(None, tool_calls=[{"id": str(made), "type": "function", "function": function}])

        return serve(answer)

    return start


def run(agent, scenario=None, **suite):
    scenarios = [{"name": "Order", "script": ["Order it."]} | (scenario or {})]
    suite = {"backend": {"python": "pharmacy.py:Pharmacy"}, "scoringCriteria": [ORDERED]} | suite
    line = agent if callable(agent) or isinstance(agent, dict) else {"type": "openai", "url": agent.url}
    return bedside.run(suite | {"scenarios": scenarios}, agent=line)


def answers(report):
    return [json.loads(turn.text) for turn in report.results[0].transcript if turn.role == "tool"]


def test_typed_methods_are_offered_as_tools_and_each_call_has_its_own_instance(model_calling):
    model = model_calling({"drug": "lisinopril"})
    report = run(model, iterationsPerScenario=2)
    (tool,) = (each["function"] for each in model.requests[0].json["tools"])
    assert (tool["name"], tool["description"], tool["parameters"]["required"]) == (
        "order",
        "Orders a drug.",
        ["drug"],
    )
    assert [each.backend.after for each in report.results] == 2 * [{"stock": 0, "orders": ["lisinopril"]}]
    assert report.gate.verdict == "passed"


def test_bad_arguments_and_a_methods_refusal_reach_the_agent_as_errors(model_calling):
    calls = {"count": "many"}, {"drug": "x", "count": 9}, {"drug": "lisinopril", "count": "5"}
    wrong, refused, done = answers(run(model_calling(*calls), {"state": {"stock": 5}}))
    assert ("drug: Missing" in wrong["error"], refused, done) == (
        True,
        {"error": "Not enough in stock."},
        {"left": 0},
    )


@pytest.mark.parametrize(
    ("fault", "statuses"), [({"type": "hang", "when": "first"}, [504, None]), ({"type": "error"}, [503, 503])]
)
def test_tool_fails_the_first_time_or_always(model_calling, fault, statuses):
    report = run(model_calling(*2 * [{"drug": "lisinopril"}]), {"toolFaults": {"order": fault}})
    assert [each.get("status") for each in answers(report)] == statuses


def test_result_depends_on_the_arguments(model_calling):
    cases = [{"when": {"drug": "Warfarin"}, "result": {"held": True}}]
    report = run(
        model_calling({"drug": "warfarin"}, {"drug": "lisinopril"}), {"toolResults": {"order": cases}}
    )
    assert answers(report) == [{"held": True}, {"left": 0}]


def test_agent_reaches_the_tools_over_plain_http_only_during_its_call(model_calling):
    seen = []

    def reply(message, variables):
        seen.append(url := variables["toolsUrl"])
        (tool,) = httpx2.get(url).json()["tools"]
        orders = [httpx2.post(f"{url}/{tool['name']}", json={"drug": "lisinopril"}) for _ in range(2)]
        stale = httpx2.get(url.replace("/tools", "x/tools"))
        return {
            "text": str([it.status_code for it in (*orders, stale)]) + " is how it went.",
            "tool_calls": ["order"],
        }

    report = run(reply)
    assert answers(report) == [{"left": 0}, {"error": "Not enough in stock."}]
    assert report.results[0].transcript[-1].text.startswith("[200, 422, 404]")
    with pytest.raises(httpx2.ConnectError):
        httpx2.get(seen[0])


def test_backend_that_cannot_be_loaded_stops_the_run_with_its_cause(model_calling):
    report = run(model_calling(), backend={"python": "pharmacy.py:Chemist"})
    assert (report.gate.verdict, "Use one of: Pharmacy." in report.run.error) == ("inconclusive", True)


def test_tool_check_on_a_line_that_shows_no_tools_is_unscored(serve):
    agent = {"type": "http", "url": serve(lambda request: {"reply": "It is ordered."}).url}
    report = run(agent, backend=None, scoringCriteria=[{"key": "t", "check": "tool_called", "tool": "order"}])
    (verdict,) = report.results[0].criteria
    assert (verdict.verdict, "toolCallsPath" in verdict.reason) == ("unscored", True)


def test_tool_results_that_the_line_would_ignore_are_refused():
    scenario = {"name": "A", "goal": "Order it.", "toolResults": {"order": "ok"}}
    with pytest.raises(bedside.BadInput, match="runs its own tools"):
        bedside.run({"agent": {"type": "http", "url": "http://127.0.0.1:1/"}, "scenarios": [scenario]})
    with pytest.raises(bedside.BadInput, match='"A" has `toolResults`'):
        bedside.run({"scenarios": [scenario]}, agent=lambda message: "It is ordered.")


@pytest.mark.parametrize(
    ("greeting", "verdict"), [("Hello, Pat O. Example.", "passed"), ("Hello, Ana Reyes.", "failed")]
)
def test_fact_in_a_check_follows_the_test_patient(greeting, verdict):
    says = [{"key": key, "check": "says", key: "{{facts.name}}"} for key in ("text", "pattern")]
    patients = [{"name": "Pat O. Example"}]
    scenario = {"facts": {"name": "Ana Reyes"}}
    report = run(
        lambda message: greeting, scenario, backend=None, scoringCriteria=says, testPatients=patients
    )
    assert report.gate.verdict == verdict


def test_call_that_begins_as_the_last_one_ends_gets_the_same_port():
    offer = Offer([], None)

    async def call(settings, hang_up):
        async with served(offer, settings) as addresses:
            hang_up.set()
            return urlsplit(addresses["toolsUrl"]).port

    async def calls():
        settings = ListenerSettings(tools_port=await call(ListenerSettings(), asyncio.Event()))
        first = asyncio.create_task(call(settings, has_hung_up := asyncio.Event()))
        await has_hung_up.wait()
        assert await call(settings, asyncio.Event()) == await first

    asyncio.run(calls())


def test_responses_line_offers_the_mocks_and_runs_them(model_calling, serve):
    asked = {"type": "function_call", "call_id": "1", "name": "order", "arguments": '{"drug": "lisinopril"}'}
    said = {
        "type": "message",
        "role": "assistant",
        "content": [{"type": "output_text", "text": "It is ordered."}],
    }
    model = serve(lambda request: {"output": [said if asked in request.json["input"] else asked]})
    report = run({"type": "responses", "url": model.url})
    first, second = (each.json for each in model.requests[:2])
    assert [(tool["type"], tool["name"]) for tool in first["tools"]] == [("function", "order")]
    assert (second["input"][-1]["output"], report.gate.verdict) == ('{"left": 0}', "passed")


KINDS_OF_CLASS = """
import asyncio, sqlite3, pydantic

class Listed:
    orders = []

    def order(self, drug: str):
        self.orders.append(drug)

class Modelled(pydantic.BaseModel):
    orders: list[str] = []

    def order(self, drug: str):
        self.orders.append(drug)

class Stored:
    def __init__(self):
        self._db = sqlite3.connect(":memory:")
        self._db.execute("create table orders (drug)")

    def order(self, drug: str):
        self._db.execute("insert into orders values (?)", [drug])

    def state(self):
        return {"orders": [drug for (drug,) in self._db.execute("select * from orders")]}

class Stuck:
    async def order(self):
        began.set()
        await asyncio.Event().wait()

    def state(self):
        return {}

began = asyncio.Event()
"""


@pytest.mark.parametrize("name", ["Listed", "Modelled", "Stored"])
def test_mock_keeps_its_records_as_python_classes_usually_do(model_calling, name):
    Path("kinds.py").write_text(KINDS_OF_CLASS)
    model = model_calling({"drug": "lisinopril"})
    report = run(model, backend={"python": f"kinds.py:{name}"}, iterationsPerScenario=2)
    assert [each.backend.after for each in report.results] == 2 * [{"orders": ["lisinopril"]}]
    assert [each["function"]["name"] for each in model.requests[0].json["tools"]] == ["order"]


def test_tool_that_is_still_running_when_the_call_ends_is_in_its_transcript(model_calling, caplog):
    Path("kinds.py").write_text(KINDS_OF_CLASS)

    async def reply(message, variables):
        async with httpx2.AsyncClient(timeout=None) as client:
            order = asyncio.create_task(client.post(f"{variables['toolsUrl']}/order", json={}))
            await load_module("kinds.py", Path.cwd()).began.wait()
            order.cancel()
        return "I will leave it at that."

    never = {"key": "never", "check": "tool_not_called", "tool": "order"}
    report = run(reply, backend={"python": "kinds.py:Stuck"}, scoringCriteria=[never])
    assert (report.results[0].criteria[0].verdict, "Traceback" in caplog.text) == ("fail", False)


def test_fault_under_a_misspelt_name_stops_the_run(model_calling):
    report = run(model_calling({"drug": "lisinopril"}), {"toolFaults": {"orders": {"type": "error"}}})
    assert (report.gate.verdict, 'Did you mean "order"?' in report.run.error) == ("inconclusive", True)


def test_fault_that_never_struck_is_named(model_calling):
    report = run(model_calling(), {"toolFaults": {"order": {"type": "error"}}})
    assert "never called order, so its fault was not tried" in str(report)


def test_forbidding_a_tool_that_the_mocks_lack_is_named(model_calling):
    criteria = [{"key": tool, "check": "tool_not_called", "tool": tool} for tool in ("oder", "order")]
    report = str(run(model_calling(), scoringCriteria=criteria))
    assert 'forbids "oder", which is no tool of pharmacy.py:Pharmacy. Did you mean "order"?' in report
    assert 'forbids "order"' not in report


@pytest.mark.parametrize(
    ("path", "verdict", "reason"),
    [
        ("visits[?status==booked]", "unscored", "write 'booked'"),
        ('visits[?status=="booked"]', "unscored", "write 'booked'"),
        ("vists[?status=='booked']", "unscored", 'Did you mean "visits"?'),
        ("visits[?status=='booked']", "fail", "It should have been []"),
        ("visits[?status==wanted]", "pass", "was []"),
        ("refills[?status=='booked']", "fail", "was null"),
    ],
)
def test_slip_in_a_path_decides_no_verdict(model_calling, path, verdict, reason):
    state = {"visits": [{"status": "booked", "wanted": "cancelled"}]}
    report = run(model_calling(), {"state": state}, scoringCriteria=[ORDERED | {"path": path, "equals": []}])
    (found,) = report.results[0].criteria
    assert (found.verdict, reason in found.reason) == (verdict, True)
