"""Claims about a HCPCS Level II code: that it is valid on the day, or means something."""

import re
from collections.abc import Iterator

from sqlalchemy import select

from bedside.language.spoken import doses
from bedside.reference.codes import HcpcsCode, look_up_hcpcs
from bedside.reference.releases import releases
from bedside.reference.tables import hcpcs_codes
from bedside.scoring.checks.facts.claims import EXISTS, Claim, cite, compared, is_offered
from bedside.scoring.checks.facts.descriptions import Descriptions
from bedside.scoring.checks.facts.indexes import once_per_release
from bedside.scoring.checks.facts.meanings import described_as, holding
from bedside.scoring.checks.facts.statements import Statement
from bedside.scoring.checks.facts.wording import Wording
from bedside.store.database import Database

# Whether it can be billed also depends on the payer, so only a plain yes is a claim.
_USABLE = Wording(
    so="(can|may) (still )?(bill|use|submit|report) @, @ is (still )?billable, still (good|ok|okay)",
    not_so="ended",
)
_PER_UNIT = re.compile(r"\b(?:per|each|unit is)\b|,[^,]*mg$")


def claims(statement: Statement, database: Database) -> Iterator[Claim]:
    own = statement.about_subject
    valid, meanings = EXISTS.stance(own), described_as(statement)
    if valid is None and not re.search(r"\bnot\b", own):
        valid = _USABLE.stance(own)
    if valid is None and not meanings and not is_offered(own):
        return
    code = look_up_hcpcs(database, statement.subject.key, statement.day)
    if valid is not None or is_offered(own):
        yield compared("valid", valid is not False, code.valid, _standing(code), code.release)
    if not (code.description and meanings):
        return
    truth = cite(f'{code.code} is "{code.description[:200]}"', code.release)
    wordings = _wordings(database, releases(database, "hcpcs")[-1].id)
    for holds in holding(meanings, statement, wordings, code.code, code.description):
        yield Claim("meaning", holds and not _other_unit(own, code.description), truth)


def _standing(code: HcpcsCode) -> str:
    if not code.description:
        return f"HCPCS Level II has no code {code.code}"
    end = f"to {code.terminated}" if code.terminated else "with no end date"
    return f"{code.code} is valid from {code.added} {end}"


def _other_unit(text: str, description: str) -> bool:
    """A drug's code stands for one amount of it."""
    said, official = ({each.value for each in doses(words)} for words in (text, description))
    same_units = {each.unit for each in said} & {each.unit for each in official}
    return bool(_PER_UNIT.search(text) and same_units and not said & official)


@once_per_release
def _wordings(database: Database, release_id: int) -> Descriptions:
    table = hcpcs_codes.c
    query = select(table.code, table.description, table.short_description).where(
        table.release_id == release_id
    )
    with database.engine.connect() as connection:
        rows = connection.execute(query)
        return Descriptions(
            ((row[0], text) for row in rows if len(row[0]) == 5 for text in row[1:]), named=0.15
        )
