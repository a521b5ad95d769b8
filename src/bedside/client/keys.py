from collections.abc import Sequence
from typing import NotRequired, TypedDict, cast

from bedside.client.transport import Answer, Part


class Key(TypedDict):
    id: str
    name: str
    prefix: str
    scopes: list[str]
    parent_id: str | None
    lookups: int
    created_at: str
    revoked_at: str | None
    key: NotRequired[str]


class KeyList(TypedDict):
    keys: list[Key]


class Keys(Part):
    def create(self, name: str, scopes: Sequence[str] = ()) -> Answer[Key]:
        return cast(Answer[Key], self._request("POST", "/v1/keys", json={"name": name, "scopes": [*scopes]}))

    def list(self) -> Answer[KeyList]:
        return cast(Answer[KeyList], self._request("GET", "/v1/keys"))

    def revoke(self, key_id: str) -> Answer[Key]:
        return cast(Answer[Key], self._request("DELETE", "/v1/keys/{}", key_id))
