"""Work in the background. Nothing outside this package knows DBOS."""
