"""This package holds every game's rules.

It has no I/O, clock, web or database, and imports no more of `app`.
"""
