"""Speech in and out: by local models, or by compatible hosted endpoints."""
