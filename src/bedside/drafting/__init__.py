"""From an agent's prompt or policy to a suite for review. A model answers questions, and code cites."""
