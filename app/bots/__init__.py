"""This package holds the computer players. A bot is given what its seat may see and do, never the state."""
