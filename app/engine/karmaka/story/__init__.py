"""This package holds the figures for the story of a finished game."""
