"""A room seats players, takes their moves one at a time and tells everyone. Nothing here names a game."""
