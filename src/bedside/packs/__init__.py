"""Eval packs: cited questions built from published datasets."""
