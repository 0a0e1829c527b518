"""Gives the marked phrases in each language that has a file in `locales`."""
