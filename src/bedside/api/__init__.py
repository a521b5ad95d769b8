"""The HTTP API. Routes parse, call one operation of `bedside.service`, and present."""
