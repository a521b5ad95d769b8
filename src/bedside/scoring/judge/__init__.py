"""Rubric criteria: a model is asked about one at a time, and code verifies what it answers."""
