"""Servers to test against, a client for them, and a way to put a staged game into a room."""
