"""Telling an agent's own failures from those that are never scored, such as its model provider's."""

import json
import re

from bedside.calling.line import Disrupted
from bedside.calling.text import AgentError
from bedside.models.failures import Complaint
from bedside.retries import BUSY

# Frameworks pass these on inside messages of their own.
_BUSY = re.compile(
    r"rate.?limit.?(exceeded|error|reached)|overloaded_?error|server_overloaded|resource_?exhausted"
    r"|throttlingexception|(^|code\W{1,4})[45]29\b",
    re.IGNORECASE,
)


def provider_cause(complaint: Complaint) -> str | None:
    if complaint.is_out_of_credit:
        return "The account at its provider has no credit or no quota left."
    if complaint.is_filtered:
        return "A content filter stopped the reply."
    if complaint.status in BUSY or _BUSY.search(complaint.words):
        return "It is overloaded or at a rate limit. Lower the concurrency."
    return None


def reported_failure(error: object, failure: str = "The agent reported an error") -> Disrupted | AgentError:
    """For an error inside a reply that began well. Only its code is shown: its words can repeat a key."""
    complaint = Complaint.read(200, json.dumps(error).encode())
    codes = [code for code in complaint.codes if code.lower() not in ("error", "run_error")]
    said = f"{failure} ({codes[0]})." if codes else f"{failure}."
    cause = provider_cause(complaint)
    return Disrupted(f"{said} {cause}") if cause else AgentError(said)


def needs_approval() -> Disrupted:
    return Disrupted("The agent waits for an approval in its own page, which Bedside cannot give.")


def filtered() -> Disrupted:
    return Disrupted("A content filter at the agent's provider stopped its reply (content_filter).")
