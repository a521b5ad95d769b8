"""Sentiment, intent and resolution of a call, found on this machine with no key."""

from bedside.production.analysis.analyser import Analyser, analyser
from bedside.production.analysis.sentences import intent_name, opening_of

__all__ = ["Analyser", "analyser", "intent_name", "opening_of"]
