"""Seats, the lobby and the one-at-a-time action path. Nothing here knows a game by name."""
