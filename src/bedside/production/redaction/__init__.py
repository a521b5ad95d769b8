"""Replaces who a call was about with invented values, and leaves what it was about."""

from bedside.production.redaction.whole_call import Redactor, redactor

__all__ = ["Redactor", "redactor"]
