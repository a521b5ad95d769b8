"""Every route of the OpenAPI document is walked, so a new one is tested without being named here."""

from http.client import HTTPConnection

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import select

from bedside.service.workspaces.operations import default_workspace
from bedside.store.table import Table
from tests.api.evals import data
from tests.api.world import SHARED, populate, routes

WITHOUT_A_KEY = {"/healthz"}


def keyed(app):
    return [route for route in routes(app) if route.path not in WITHOUT_A_KEY]


class AnyId(dict):
    def __missing__(self, name):
        return "1"


def with_any_ids(route, api, **options):
    return api.request(route.method, route.path.format_map(AnyId(SHARED)), **options)


def owned_rows(database):
    owner = default_workspace(database).id
    tables = [t for t in Table.metadata.sorted_tables if "workspace_id" in t.c]
    with database.read() as session:
        return [session.execute(select(table).where(table.c.workspace_id == owner)).all() for table in tables]


def test_no_route_reveals_or_changes_what_belongs_to_another_workspace(
    with_codes, model, app, api_as, serve, database
):
    owner, stranger = api_as(), api_as(workspace="other")
    theirs, mine = populate(database, serve, owner, stranger)
    before = owned_rows(database)

    for route in keyed(app):
        names = route.id_names(theirs)
        # All of their ids; theirs under each of one's own parents; and each of theirs alone.
        for foreign in [names[start:] for start in range(len(names))] + [[name] for name in names]:
            response = route.send(stranger, mine | {name: theirs[name] for name in foreign})
            assert response.status_code == 404, f"{route} with another workspace's {foreign}: {response.text}"
        if route.method == "get":
            shown = route.send(stranger, mine).text
            assert not [name for name, each in theirs.items() if each in shown], (
                f"{route} shows another's ids"
            )
    assert owned_rows(database) == before

    # Otherwise those 404s might only mean that the requests were malformed. A text call has no recording.
    for route in keyed(app):
        if route.id_names(theirs) and not route.path.endswith("/recording"):
            response = route.send(owner, theirs)
            assert response.status_code not in (401, 403, 404, 500), f"{route} by its owner: {response.text}"


def test_every_route_needs_a_key_that_is_known_and_not_revoked(app, api, api_as):
    revoked = data(api.post("/v1/keys", json={}))
    api.delete(f"/v1/keys/{revoked['id']}")
    for client in (TestClient(app), api_as("bsk_unknown"), api_as(revoked["key"])):
        assert [str(route) for route in keyed(app) if with_any_ids(route, client).status_code != 401] == []


def test_scopes_keep_a_key_to_its_own_routes(app, api_as):
    reader, outsider = api_as(scopes=["evals:read"]), api_as(scopes=["codes"])
    for route in keyed(app):
        if route.path.startswith("/api/"):
            assert with_any_ids(route, outsider).status_code == 403, route
        if route.path.startswith("/api/") and route.method != "get":
            assert with_any_ids(route, reader).status_code == 403, route
    assert reader.get("/api/v1/agents").status_code == 200


@pytest.mark.parametrize("declared", [True, False])
def test_oversized_body_gets_413_in_the_convention_of_its_route(api, declared):
    body = b'{"name": "' + b"x" * 11 * 2**20 + b'"}'
    headers = {"Content-Type": "application/json"}
    ours = api.post("/api/v1/agents", content=body if declared else iter([body]), headers=headers)
    assert (ours.status_code, ours.json()["error"]["code"]) == (413, "too-large")
    assert api.post("/v1/keys", content=body, headers=headers).json()["status"] == 413


@pytest.mark.parametrize(("is_known", "status"), [(True, 413), (False, 401)])
def test_refusal_reaches_a_client_that_reads_only_once_it_has_sent_all(api_url, new_key, is_known, status):
    headers = {"Authorization": f"Bearer {new_key() if is_known else 'unknown'}", "Connection": "close"}
    connection = HTTPConnection(api_url.removeprefix("http://"))
    connection.request("POST", "/api/v1/agents", bytes(30 * 2**20), headers)
    with connection.getresponse() as response:
        assert response.status == status


def test_too_many_requests_get_429_with_retry_after_and_other_keys_go_on(monkeypatch, request):
    monkeypatch.setenv("BEDSIDE_REQUESTS_PER_MINUTE", "2")
    api_as = request.getfixturevalue("api_as")
    eager = api_as()
    answers = [eager.get("/api/v1/agents") for _ in range(3)]
    assert [each.status_code for each in answers] == [200, 200, 429]
    assert 1 <= int(answers[-1].headers["Retry-After"]) <= 30
    assert api_as().get("/api/v1/agents").status_code == 200
