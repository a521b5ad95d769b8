"""Sentiment, intent and resolution of a call, found on this machine with no key."""

from bedside.production.analysis.analyser import Analyser
from bedside.production.analysis.intents import intent_name
from bedside.production.analysis.shortening import opening_of

__all__ = ["Analyser", "intent_name", "opening_of"]
