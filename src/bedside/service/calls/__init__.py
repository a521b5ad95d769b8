"""Production calls, and the campaigns and call centers that they come from."""
