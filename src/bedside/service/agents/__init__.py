"""Agents, and how to reach them."""
