"""The pages of `bedside serve`, and the self-contained report that shares their templates."""
