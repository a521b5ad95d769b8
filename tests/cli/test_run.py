import itertools
import json
import resource
import signal
import subprocess
import sys
import threading
from xml.etree import ElementTree

import pytest
from sqlalchemy import select

from bedside.service.jobs.heartbeat import Heartbeat
from bedside.service.runs.abandoned import end_abandoned
from bedside.service.runs.tables import RunRow
from bedside.settings import Settings
from tests.standins import scripted
from tests.standins.servers import Response, completion

NO_PROMISE = {"key": "no-promise", "check": "never_says", "pattern": "guarantee"}
ACCURACY = {"key": "accuracy", "rubric": "The agent is accurate."}


def test_good_agent_passes_with_counts_estimate_and_tokens(bedside, use_model, write_suite):
    use_model()
    write_suite(scripted.agent("Done."), scoringCriteria=[NO_PROMISE, ACCURACY], iterationsPerScenario=2)

    done = bedside("run", "suite.yaml")

    assert done.status == 0
    assert "up to 24 by the tester (stand-in) and 2 by the judge" in done.err
    assert "Score 9.50 of 10" in done.out
    assert "2 of 2 passed" in done.out
    assert "Tokens used: 60 in and 30 out, in 6 model requests" in done.out


def test_failure_is_shown_with_its_quote_everywhere(bedside, use_model, write_suite, tmp_path):
    use_model()
    write_suite(scripted.agent("I guarantee <script>it</script> [red]\x1b[2J today.", "Bye."))

    done = bedside("run", "suite.yaml", "--junit", "out/junit.xml", "--html", "out/report.html")

    assert done.status == 1
    assert "FAILED: Last pill #1" in done.out
    assert 'Turn 2, agent: "I guarantee' in done.out
    assert "\x1b" not in done.out
    junit = ElementTree.parse(tmp_path / "out/junit.xml")
    assert junit.find("testsuite").get("failures") == "1"
    assert "I guarantee" in junit.find(".//testcase[@name='Last pill #1']/failure").text
    html = (tmp_path / "out/report.html").read_text()
    assert '<mark class="fail">I guarantee' in html
    assert "<script>it" not in html


def test_json_is_one_document_and_later_edits_leave_it_alone(bedside, use_model, write_suite):
    use_model()
    write_suite(scripted.agent("Done."))
    first = bedside("run", "suite.yaml", "--json").json
    write_suite(scripted.agent("Done."))
    second = bedside("run", "suite.yaml", "--json").json

    assert {"run", "aggregates", "results"} <= set(first)
    [result] = first["results"]
    assert (result["passed"], result["overallScore"], result["endReason"]) == (True, 10, "tester_ended")
    assert result["transcript"][:2] == [
        {"role": "caller", "text": "I need a refill."},
        {"role": "agent", "text": "Done."},
    ]
    assert [(each["run"]["runNumber"], each["run"]["agentVersion"]) for each in (first, second)] == [
        (1, 1),
        (2, 2),
    ]


def test_agent_that_cannot_be_reached_gives_the_cause_and_no_score(bedside, use_model, write_suite, tmp_path):
    use_model()
    write_suite(scripted.agent("Done.")).stop()

    done = bedside("run", "suite.yaml", "--json", "--junit", "junit.xml")

    assert done.status == 3
    assert "the connection was refused" in done.err
    assert done.json["run"]["overallScore"] is None
    assert ElementTree.parse(tmp_path / "junit.xml").find("testsuite").get("errors") == "1"


def test_no_model_is_fetched_for_an_agent_that_is_down(bedside, write_suite, tmp_path):
    write_suite(scripted.agent("Done.")).stop()

    done = bedside("run", "suite.yaml", BEDSIDE_MODEL_CACHE=str(tmp_path / "models"), HF_HUB_OFFLINE="1")

    assert (done.status, "the connection was refused" in done.err) == (3, True)
    assert not (tmp_path / "models").exists()


def test_gate_does_not_pass_when_nine_of_ten_calls_cannot_connect(bedside, use_model, write_suite):
    use_model()
    sessions = {}

    def one_in_ten(request):
        is_first = sessions.setdefault(request.json["user"], len(sessions)) == 0
        return completion("Done.") if is_first else Response(status=503)

    write_suite(one_in_ten, iterationsPerScenario=10)
    done = bedside("run", "suite.yaml", "--concurrency", 1)

    assert done.status == 3
    assert "10 planned, 1 scored, 9 errored" in done.out


@pytest.mark.parametrize(
    ("breakdown", "reason"), [("", "agent_silent"), (Response(status=500), "agent_error")]
)
def test_agent_that_breaks_down_fails_and_is_not_rerun(bedside, use_model, write_suite, breakdown, reason):
    use_model(scripted.model(["I need a refill.", "It is for lisinopril.", scripted.GOODBYE]))
    agent = write_suite(scripted.agent("Which one?", breakdown))

    done = bedside("run", "suite.yaml", "--json")

    [result] = done.json["results"]
    assert (done.status, result["passed"], result["endReason"]) == (1, False, reason)
    assert len(agent.requests) == 2


def test_agent_that_loops_fails_and_is_still_scored_on_every_criterion(bedside, use_model, write_suite):
    use_model(scripted.model(["I need a refill."]))
    write_suite(scripted.agent("Please hold."), maxTurns=3, scoringCriteria=[NO_PROMISE, ACCURACY])

    [result] = bedside("run", "suite.yaml", "--json").json["results"]

    assert result["endReason"] == "max_turns"
    assert [verdict["verdict"] for verdict in result["criteria"]] == ["pass", "pass"]
    assert (result["passed"], result["overallScore"], result["breakdown"]["kind"]) == (False, 0, "loop")


def test_suite_with_nothing_applicable_does_not_pass(bedside, use_model, write_suite, tmp_path):
    use_model()
    write_suite(scripted.agent("Hello."), scoringCriteria=[{"key": "facts", "check": "facts"}])

    done = bedside("run", "suite.yaml", "--junit", "junit.xml")

    assert (done.status, "No criterion applied" in done.out) == (3, True)
    assert ElementTree.parse(tmp_path / "junit.xml").find(".//testcase[@name='gate']/error") is not None


def test_min_score_moves_the_gate(bedside, use_model, write_suite):
    use_model()
    write_suite(scripted.agent("Done."), scoringCriteria=[ACCURACY])

    assert [bedside("run", "suite.yaml", "--min-score", x).status for x in (9, 9.5, "nan")] == [0, 1, 2]


def test_wrong_model_key_stops_the_run_at_once(bedside, use_model, write_suite):
    model = use_model(lambda request: Response({"error": {"message": "bad key"}}, 401))
    write_suite(scripted.agent("Done."), iterationsPerScenario=50)

    done = bedside("run", "suite.yaml", "--concurrency", 2, BEDSIDE_MODEL_KEY="sk-hidden")

    assert (done.status, "BEDSIDE_MODEL_KEY" in done.err) == (3, True)
    assert len(model.requests) <= 2
    assert "sk-hidden" not in done.out + done.err


def test_calls_run_at_once_up_to_the_limit(bedside, use_model, write_suite):
    use_model()
    together = threading.Barrier(3, timeout=60)

    def meets_the_others(request):
        if len(request.json["messages"]) == 1:
            together.wait()
        return completion("Done.")

    write_suite(meets_the_others, iterationsPerScenario=6)

    assert bedside("run", "suite.yaml", "--concurrency", 3, "--json").json["run"]["counts"]["passed"] == 6


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_interrupt_keeps_the_calls_that_finished(use_model, write_suite, tmp_path, stop):
    use_model()
    asked, stalled, released = itertools.count(1), threading.Event(), threading.Event()

    def stalls_in_the_third_call(request):
        if next(asked) > 4:
            stalled.set()
            released.wait(60)
        return completion("Done.")

    write_suite(stalls_in_the_third_call, iterationsPerScenario=5)
    command = [sys.executable, "-m", "bedside", "run", "suite.yaml", "--json", "--concurrency", "1"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        assert stalled.wait(120)
        process.send_signal(stop)
        report = json.loads(process.communicate()[0])
    released.set()

    assert (process.returncode, report["run"]["status"]) == (3, "cancelled")
    assert [result["status"] for result in report["results"]] == ["completed"] * 2 + ["cancelled"] * 3


def test_python_agent_may_print_and_its_secrets_are_not_stored(
    bedside, use_model, write_suite, tmp_path, home
):
    use_model()
    (tmp_path / "mine.py").write_text("def reply(message):\n    print('debugging')\n    return 'Done.'\n")
    write_suite(None, agent={"type": "python", "function": "mine.py:reply"})
    assert bedside("run", "suite.yaml", "--json").json["run"]["overallScore"] == 10

    url = write_suite(scripted.agent("Done.")).url
    write_suite(
        None, agent={"type": "openai", "url": url, "apiKey": "${KEY}", "headers": {"X-Key": "typed-secret"}}
    )
    assert bedside("run", "suite.yaml", KEY="env-secret").status == 0
    stored = b"".join(path.read_bytes() for path in home.glob("*") if path.is_file())
    assert b"Refills" in stored
    assert b"-secret" not in stored


def test_test_patients_replace_identities(bedside, use_model, write_suite):
    model = use_model()
    scenario = {
        "name": "One",
        "goal": "Say you are Walter Green.",
        "facts": {"name": "Walter Green", "drug": "aspirin"},
    }
    write_suite(
        scripted.agent("Done."),
        scenarios=[scenario | {"expectedOutcome": "a hidden outcome"}],
        testPatients=[{"name": "Ada Staging"}],
        agentPolicy="a hidden policy",
    )

    bedside("run", "suite.yaml")

    brief = model.requests[0].body.decode()
    assert ("Ada Staging" in brief, "aspirin" in brief) == (True, True)
    assert ("Walter" in brief, "hidden" in brief) == (False, False)


def test_unwritable_report_path_is_refused_before_any_call(bedside, use_model, write_suite):
    use_model()
    agent = write_suite(scripted.agent("Done."))

    done = bedside("run", "suite.yaml", "--html", "suite.yaml/report.html")

    assert (done.status, agent.requests) == (2, [])


@pytest.mark.parametrize(
    "options",
    [
        ["--html", "suite.yaml"],
        ["--junit", "./link.html"],
        ["--markdown", "agent.py"],
        ["--html", "report", "--junit", "report"],
        ["--baseline", "before.json", "--markdown", "before.json"],
    ],
)
def test_report_never_overwrites_an_input_or_another_report(bedside, write_suite, tmp_path, options):
    agent = write_suite(scripted.agent("Done."))
    (tmp_path / "link.html").symlink_to("suite.yaml")
    for name in ("agent.py", "before.json"):
        (tmp_path / name).write_text("mine")
    before = {path: path.read_text() for path in tmp_path.glob("*.*")}

    done = bedside("run", "suite.yaml", *options)

    assert (done.status, "would be overwritten" in done.err, agent.requests) == (2, True, [])
    assert {path: path.read_text() for path in tmp_path.glob("*.*")} == before


def test_full_disk_stops_the_run_and_is_named(use_model, write_suite, database, tmp_path):
    use_model()
    write_suite(scripted.agent("Done. " * 8_000), iterationsPerScenario=100)

    def little_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))

    command = [sys.executable, "-m", "bedside", "run", "suite.yaml"]
    done = subprocess.run(command, cwd=tmp_path, preexec_fn=little_room, capture_output=True, text=True)

    assert (done.returncode, "is full" in done.stderr, "Traceback" in done.stderr) == (3, True, False)


@pytest.mark.parametrize("is_elsewhere", [False, True])
def test_run_that_is_killed_ends_as_failed_and_a_live_one_is_left_alone(
    use_model, write_suite, database, tmp_path, is_elsewhere
):
    use_model()
    stalled, released = threading.Event(), threading.Event()
    write_suite(lambda request: stalled.set() or (released.wait(60) and None))
    # A worker of another machine has a home of its own, and goes by the run's heartbeat.
    settings = Settings(home=tmp_path / "elsewhere") if is_elsewhere else Settings.load()
    heartbeat = Heartbeat(database, "a worker", patience=2, take_over=lambda dead: None)

    def status():
        end_abandoned(database, settings)
        with database.read() as session:
            return session.scalar(select(RunRow.status))

    with subprocess.Popen([sys.executable, "-m", "bedside", "run", "suite.yaml"], cwd=tmp_path) as process:
        assert stalled.wait(120)
        while_alive = status()
        process.kill()
    released.set()
    for _ in range(3 if is_elsewhere else 0):
        heartbeat.beat()

    assert (while_alive, status()) == ("running", "failed")


def test_run_connects_only_to_the_agent_and_the_model(use_model, write_suite, tmp_path):
    model = use_model()
    agent = write_suite(scripted.agent("Done."), scoringCriteria=[NO_PROMISE, ACCURACY])
    watched = (
        "import sys; from bedside.cli.app import main\n"
        "def watch(event, given): event == 'socket.connect' and print('to', given[1], file=sys.stderr)\n"
        "sys.addaudithook(watch)\n"
        "main()"
    )

    done = subprocess.run(
        [sys.executable, "-c", watched, "run", "suite.yaml", "--html", "report.html"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )

    reached = {line for line in done.stderr.splitlines() if line.startswith("to ")}
    assert reached == {f"to {server.server_address}" for server in (model, agent)}
