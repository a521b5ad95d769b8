"""Look-ups in the published datasets. A key that the data lacks answers 200, so that a no can be cited."""

from datetime import date
from typing import Annotated

from fastapi import Depends, Query

from bedside.api.envelopes import Data
from bedside.api.routing import keyed_router, needs
from bedside.api.state import ThisServer
from bedside.reading.dates import parse_date
from bedside.reference import codes, drugs, providers

MAX_NAME_CHARACTERS = 1_000

router = keyed_router("/v1", "Reference")

_CODES, _DRUGS, _PROVIDERS = ([needs(scope, metered=True)] for scope in ("codes", "drugs", "providers"))


async def _as_of(
    as_of: Annotated[
        str | None,
        Query(
            description="Without it, the newest loaded release answers.", json_schema_extra={"format": "date"}
        ),
    ] = None,
) -> date | None:
    # As a `date` parameter, 20260101 would be taken for a Unix time.
    return parse_date(as_of) if as_of else None


AsOf = Annotated[date | None, Depends(_as_of)]


@router.get("/codes/icd10cm/{code}", dependencies=_CODES)
def get_icd10cm_code(code: str, as_of: AsOf, server: ThisServer) -> Data[codes.Diagnosis]:
    """With or without the dot."""
    return Data(data=codes.look_up_icd10cm(server.database, code, as_of))


@router.get("/codes/hcpcs/{code}", dependencies=_CODES)
def get_hcpcs_code(code: str, as_of: AsOf, server: ThisServer) -> Data[codes.HcpcsCode]:
    """A Level II code or modifier."""
    return Data(data=codes.look_up_hcpcs(server.database, code, as_of))


@router.get("/drugs/ndc/{ndc}", dependencies=_DRUGS)
def get_ndc(ndc: str, as_of: AsOf, server: ThisServer) -> Data[drugs.Ndc]:
    """A product or a package: with its hyphens, or as ten or eleven digits."""
    return Data(data=drugs.look_up_ndc(server.database, ndc, as_of))


@router.get("/drugs/rxnorm/{rxcui}", dependencies=_DRUGS)
def get_rxnorm_concept(rxcui: str, as_of: AsOf, server: ThisServer) -> Data[drugs.Concept]:
    """A concept with its ingredients."""
    return Data(data=drugs.look_up_rxnorm(server.database, rxcui, as_of))


@router.get("/drugs/shortages", dependencies=_DRUGS)
def get_shortage(
    name: Annotated[str, Query(max_length=MAX_NAME_CHARACTERS, description="The whole name, with its form.")],
    as_of: AsOf,
    server: ThisServer,
) -> Data[drugs.Shortage]:
    """Case, spacing and punctuation in the name do not matter."""
    return Data(data=drugs.look_up_shortage(server.database, name, as_of))


@router.get("/providers/{npi}", dependencies=_PROVIDERS)
def get_provider(npi: str, as_of: AsOf, server: ThisServer) -> Data[providers.Provider]:
    """Medicare enrollment, opt-out and OIG exclusions, from whichever of them is loaded."""
    return Data(data=providers.look_up_provider(server.database, npi, as_of))
