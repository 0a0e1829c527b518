"""Tells a player who is elsewhere what waits for them, by Web Push or through an ntfy server."""
