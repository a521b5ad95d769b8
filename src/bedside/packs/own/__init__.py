"""Packs of the user's own facts: questions made from a table, by templates."""
