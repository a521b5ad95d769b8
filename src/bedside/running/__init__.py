"""From a suite to calls, verdicts and a report, in memory. The service stores what this yields."""
