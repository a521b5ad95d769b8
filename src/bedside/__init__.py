"""Bedside examines healthcare AI agents, chat and voice."""
