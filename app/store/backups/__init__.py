"""Writes a backup of all that lasts, and restores one."""
