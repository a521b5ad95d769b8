"""From a redacted call to a summary, a category and the scenario that would recreate its difficulty."""

from bedside.production.triage.draft import Triage, UnusableDraft
from bedside.production.triage.provoking import provoking
from bedside.production.triage.triager import Triager

__all__ = ["Triage", "Triager", "UnusableDraft", "provoking"]
