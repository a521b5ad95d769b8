"""The simulated other party of a call."""
