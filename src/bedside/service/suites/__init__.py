"""Suites and their scenarios."""
