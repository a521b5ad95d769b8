"""Production calls: reading exports, redaction, analysis and triage."""
