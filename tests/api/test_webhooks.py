import threading
from datetime import datetime

import pytest
from sqlalchemy import update
from standardwebhooks import Webhook

from bedside.service.webhooks.sending import RETRY_SECONDS, send_due
from bedside.service.webhooks.tables import DeliveryRow
from bedside.settings import Settings
from bedside.store.table import now
from tests.api.evals import Agent, create, data, ended, new_agent, new_suite, start, until
from tests.standins.servers import Response

pytestmark = pytest.mark.usefixtures("model")


def end_a_run(api):
    api.post(f"{start(api, new_suite(api, new_agent(api)))}/cancel")


def delivery(api, webhook):
    return data(api.get(f"{webhook}/deliveries"))["deliveries"][0]


def send_now(database):
    with database.write() as session:
        session.execute(
            update(DeliveryRow).where(DeliveryRow.status == "pending").values(next_attempt_at=now())
        )
    send_due(database, Settings.load(), wait_seconds=60)


def test_completed_run_is_announced_with_a_signature_that_the_standard_library_verifies(
    worker, api, serve, home
):
    receiver = serve(lambda request: Response(status=204))
    created = data(api.post("/api/v1/webhooks", json={"url": receiver.url, "events": ["eval.run.completed"]}))
    run = ended(api, start(api, new_suite(api, new_agent(api, serve(Agent()).url))))
    (request,) = until(lambda: receiver.requests)
    event = Webhook(created["secret"]).verify(request.body, dict(request.headers))
    assert (event["type"], event["data"]) == ("eval.run.completed", run)
    stored = [path.read_bytes() for path in home.glob("bedside.db*")] + [api.get("/api/v1/webhooks").content]
    assert not any(created["secret"].encode() in each for each in stored)


def test_delivery_is_retried_ever_later_under_one_id_and_logged(on_each_database, api, serve, database):
    answers = iter([Response(status=500), None, Response(status=200)])
    receiver = serve(lambda request: next(answers))
    webhook = create(api, "/api/v1/webhooks", url=receiver.url)
    end_a_run(api)
    for seconds in RETRY_SECONDS[:2]:
        send_now(database)
        logged = delivery(api, webhook)
        waits = datetime.fromisoformat(logged["nextAttemptAt"]) - datetime.fromisoformat(
            logged["attempts"][-1]["at"]
        )
        assert waits.total_seconds() >= seconds
    send_now(database)
    send_now(database)
    logged = delivery(api, webhook)
    assert (logged["status"], [each["statusCode"] for each in logged["attempts"]]) == (
        "succeeded",
        [500, None, 200],
    )
    assert [request.headers["webhook-id"] for request in receiver.requests] == [logged["id"]] * 3


@pytest.mark.parametrize(("status", "attempts"), [(503, len(RETRY_SECONDS) + 1), (410, 1)])
def test_delivery_is_given_up_in_the_end(api, serve, database, status, attempts):
    receiver = serve(lambda request: Response(status=status))
    webhook = create(api, "/api/v1/webhooks", url=receiver.url)
    end_a_run(api)
    for _ in range(attempts + 1):
        send_now(database)
    assert (delivery(api, webhook)["status"], len(receiver.requests)) == ("failed", attempts)


def test_redirects_lead_neither_a_delivery_nor_a_call_to_another_server(api, serve, database):
    elsewhere = serve(Agent())
    redirecting = serve(lambda request: Response(status=307, headers={"Location": elsewhere.url}))
    webhook = create(api, "/api/v1/webhooks", url=redirecting.url)
    end_a_run(api)
    send_now(database)
    assert "Redirects are not followed" in delivery(api, webhook)["attempts"][0]["error"]
    assert "redirects" in data(api.post(f"{new_agent(api, redirecting.url)}/test"))["error"]
    assert elsewhere.requests == []


def test_webhook_hears_only_of_its_own_workspace(api, api_as):
    other = api_as(workspace="other")
    webhook = create(other, "/api/v1/webhooks", url="https://receiver.invalid")
    end_a_run(api)
    assert data(other.get(f"{webhook}/deliveries"))["total"] == 0


def test_receiver_that_hangs_holds_up_no_later_delivery(api, serve, database):
    released = threading.Event()
    hanging = create(api, "/api/v1/webhooks", url=serve(lambda request: released.wait(60) and "").url)
    end_a_run(api)
    send_due(database, Settings.load(), wait_seconds=0)
    prompt = create(api, "/api/v1/webhooks", url=serve(lambda request: "").url)
    end_a_run(api)
    send_due(database, Settings.load(), wait_seconds=0)
    until(lambda: delivery(api, prompt)["status"] == "succeeded")
    log = f"{hanging}/deliveries"
    assert [each["attempts"] for each in data(api.get(log))["deliveries"]] == [[], []]
    released.set()
    until(lambda: all(each["attempts"] for each in data(api.get(log))["deliveries"]))
