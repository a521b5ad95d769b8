"""Placing calls: the call loop, the tester and the lines that reach agents."""
