"""The models that Bedside itself uses."""
