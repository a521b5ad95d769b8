"""The reader that asks a chat model."""
