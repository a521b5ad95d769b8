"""Replaces who a call was about with invented values, and leaves what it was about."""

from bedside.production.redaction.terms import Terms, loaded_terms
from bedside.production.redaction.whole_call import Redactor, UnreadableLanguage, redactor

__all__ = ["Redactor", "Terms", "UnreadableLanguage", "loaded_terms", "redactor"]
