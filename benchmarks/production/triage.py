"""Prints triage's draft for each call, to be read. It uses the model that BEDSIDE_MODEL names.

python benchmarks/production/triage.py [NUMBER...]
"""

import asyncio
import sys
from pathlib import Path
from random import Random

from redaction import labelled_calls

from bedside.models.roles import Models
from bedside.production.records import read_records
from bedside.production.redaction import redactor
from bedside.production.triage import Triager
from bedside.settings import Settings

OUTBOUND = {5, 12, 19, 28, 38, 45}


async def main() -> None:
    settings = Settings.load()
    async with Models(settings) as models:
        triager = Triager(settings, await models.chat("triage"))
        for number, labelled in enumerate(labelled_calls(Path(__file__).with_name("triage_calls.txt")), 1):
            if sys.argv[1:] and str(number) not in sys.argv[1:]:
                continue
            record = labelled["call"] | {"direction": "outbound" if number in OUTBOUND else "inbound"}
            (call,) = read_records([(str(number), record)])
            call = redactor(settings).redact(call, Random(number))
            found = await triager.triage(call.transcript, call.analysis)
            draft = found.suggested_scenario
            print(f"{number}. {draft.name} [{found.category}, {draft.counterpart}]", flush=True)
            print(f"   {found.summary}\n   {draft.persona}\n   {draft.goal}\n   {draft.facts}")


if __name__ == "__main__":
    asyncio.run(main())
