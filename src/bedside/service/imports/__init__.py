"""From production calls to scenarios: candidates, import, triage, review and creation."""
