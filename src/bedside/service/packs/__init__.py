"""Eval packs as a workspace uses them: reading, grading, and runs against an agent."""
