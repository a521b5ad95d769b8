"""Understanding words. Nothing here knows of criteria or scores."""
