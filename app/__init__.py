"""Karavan: board games with friends, on a server of your own."""
