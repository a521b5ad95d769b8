"""Workspaces: every stored thing belongs to exactly one."""
