"""Look-ups in the published datasets. A value of None means that the loaded data cannot settle it."""

from datetime import date
from typing import Any, cast

from bedside.client.transport import Answer, Part

Found = Answer[dict[str, Any]]
Day = date | str | None


class _LookUps(Part):
    def _get(self, path: str, *keys: str, as_of: Day, name: str | None = None) -> Found:
        params = {"as_of": as_of and str(as_of), "name": name}
        return cast(Found, self._request("GET", path, *keys, params=params))


class Codes(_LookUps):
    def icd10cm(self, code: str, *, as_of: Day = None) -> Found:
        return self._get("/v1/codes/icd10cm/{}", code, as_of=as_of)

    def hcpcs(self, code: str, *, as_of: Day = None) -> Found:
        return self._get("/v1/codes/hcpcs/{}", code, as_of=as_of)


class Drugs(_LookUps):
    def ndc(self, ndc: str, *, as_of: Day = None) -> Found:
        return self._get("/v1/drugs/ndc/{}", ndc, as_of=as_of)

    def rxnorm(self, rxcui: str | int, *, as_of: Day = None) -> Found:
        return self._get("/v1/drugs/rxnorm/{}", str(rxcui), as_of=as_of)

    def shortages(self, name: str, *, as_of: Day = None) -> Found:
        return self._get("/v1/drugs/shortages", as_of=as_of, name=name)


class Providers(_LookUps):
    def get(self, npi: str | int, *, as_of: Day = None) -> Found:
        return self._get("/v1/providers/{}", str(npi), as_of=as_of)
