"""The log of who read a transcript or a recording."""
