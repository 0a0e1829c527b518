"""Computer players. A bot is given what its seat may see and do, never the state."""
