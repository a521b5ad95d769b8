"""`bedside.run` and `bedside.score`: the engine, for a script, a notebook or a test."""
