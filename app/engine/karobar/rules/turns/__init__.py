"""This package holds the course of play: Quarters, turns, moving, and what each space does."""
