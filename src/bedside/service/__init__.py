"""Stored resources and the operations on them, shared by every face."""
