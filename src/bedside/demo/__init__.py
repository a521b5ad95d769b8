"""Sample agents and starter suites, built only from what any user has."""
