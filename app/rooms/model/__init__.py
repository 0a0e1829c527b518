"""These modules say what a room is: its stored state, its events, and who is at it."""
