"""API keys: hashed, scoped and revocable."""
