"""This package holds a bot's picture of the game, and its forecast of how the game will end."""
