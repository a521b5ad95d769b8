"""One module per dataset, each with a `TOPIC`. Every question states the day that it holds for."""
