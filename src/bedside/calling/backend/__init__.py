"""What stands behind the agent during a call: the user's own systems, or mocks of them."""
