"""Child keys."""

from pydantic import BaseModel

from bedside.api.envelopes import Data
from bedside.api.routing import ThisCaller, keyed_router, needs
from bedside.api.state import ThisServer
from bedside.service.keys import operations
from bedside.service.keys.operations import CreatedKey, KeyView, NewKey

router = keyed_router("/v1/keys", "Keys")


class Keys(BaseModel):
    keys: list[KeyView]


@router.post("", status_code=201, dependencies=[needs("keys")])
def create_key(new: NewKey, caller: ThisCaller) -> Data[CreatedKey]:
    """Makes a child of the calling key. It is never wider than its parent, and is revoked with it."""
    return Data(data=operations.create_key(caller, new))


@router.get("")
def list_keys(caller: ThisCaller, server: ThisServer) -> Data[Keys]:
    """The calling key and its descendants, each with its count of look-ups."""
    server.meter.save()
    return Data(data=Keys(keys=operations.list_keys(caller)))


@router.delete("/{key_id}", dependencies=[needs("keys")])
def revoke_key(key_id: str, caller: ThisCaller) -> Data[KeyView]:
    """Revokes the key and its descendants."""
    return Data(data=operations.revoke_key(caller, key_id))
