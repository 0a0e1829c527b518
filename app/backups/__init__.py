"""Keeps backups as files in a folder, and makes them on a schedule."""
