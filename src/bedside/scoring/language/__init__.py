"""What the checks share for reading English dialogue."""
