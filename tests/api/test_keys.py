from typing import Annotated

import pytest

from bedside import ApiError
from bedside.api.in_process import in_process
from bedside.api.routing import keyed_router, needs
from bedside.service.workspaces.scope import Workspace
from bedside.settings import Settings


def child_of(api, **body):
    return api.post("/v1/keys", json={"name": "child", **body}).json()["data"]


def test_key_is_shown_once_and_only_its_hash_is_stored(api, api_as, home):
    child = child_of(api)
    assert api_as(child["key"]).get("/v1/keys").status_code == 200
    assert child["key"] not in api.get("/v1/keys").text
    assert not any(child["key"].encode() in path.read_bytes() for path in home.glob("bedside.db*"))


def test_child_is_never_wider_than_its_parent(api_as):
    parent = api_as(scopes=["keys", "reference"])
    assert child_of(parent)["scopes"] == ["keys", "reference"]
    assert child_of(parent, scopes=["drugs"])["scopes"] == ["drugs"]
    assert parent.post("/v1/keys", json={"scopes": ["evals"]}).status_code == 403


def test_key_without_the_keys_scope_makes_no_children(api_as):
    assert api_as(scopes=["evals"]).post("/v1/keys", json={}).json()["type"] == "forbidden"


def test_revoking_a_key_revokes_its_descendants_but_not_its_parent(on_each_database, api, api_as):
    child = child_of(api)
    grandchild = child_of(api_as(child["key"]))
    assert api.delete(f"/v1/keys/{child['id']}").json()["data"]["revoked_at"]
    assert [api_as(each["key"]).get("/v1/keys").status_code for each in (child, grandchild)] == [401, 401]
    assert api.get("/v1/keys").status_code == 200


def test_child_neither_sees_nor_revokes_its_parent(api, api_as):
    child = child_of(api)
    as_child = api_as(child["key"])
    assert [key["id"] for key in as_child.get("/v1/keys").json()["data"]["keys"]] == [child["id"]]
    assert as_child.delete(f"/v1/keys/{child['parent_id']}").status_code == 404


def test_lookups_are_counted_for_the_key_that_made_them(app, api, api_as):
    router = keyed_router("/v1/counted", "Test")

    @router.get("")
    def counted(workspace: Annotated[Workspace, needs("codes", metered=True)]) -> str:
        return workspace.id

    app.include_router(router)
    as_child = api_as(child_of(api)["key"])
    for _ in range(3):
        as_child.get("/v1/counted")
    for _ in range(2):
        assert [key["lookups"] for key in api.get("/v1/keys").json()["data"]["keys"]] == [0, 3]


def test_app_answers_in_process_without_a_key(database):
    with in_process(Settings.load(), database) as fetch:
        assert fetch("GET /v1/drugs/rxnorm/lipitor")["type"] == "invalid-request"
        assert fetch("GET /v1/nothing")["type"] == "not-found"


def test_client_makes_and_revokes_keys(client):
    key = client.keys.create("CI", ["eval-packs"])["data"]
    assert client.keys.revoke(key["id"])["data"]["revoked_at"]
    assert len(client.keys.list()["data"]["keys"]) == 2
    with pytest.raises(ApiError, match="no key") as refusal:
        client.keys.revoke("nothing")
    assert (refusal.value.status, refusal.value.code) == (404, "not-found")


def test_key_from_the_command_line_belongs_to_the_named_workspace(bedside, api_as, api):
    assert bedside("workspaces", "create", "clinic", "--plan", "Free", "--json").json["plan"] == "free"
    key = bedside("keys", "create", "--workspace", "clinic", "--json").json
    assert [each["id"] for each in api_as(key["key"]).get("/v1/keys").json()["data"]["keys"]] == [key["id"]]
    assert api.delete(f"/v1/keys/{key['id']}").status_code == 404
    assert bedside("keys", "revoke", key["id"], "--workspace", "clinic").status == 0
    assert api_as(key["key"]).get("/v1/keys").status_code == 401
