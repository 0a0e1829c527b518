"""This package holds what players are shown."""
