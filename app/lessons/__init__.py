"""Teaches each game by a few guided moves. A lesson is no room, and nothing of it is stored."""
