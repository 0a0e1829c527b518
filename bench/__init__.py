"""Measurements against the targets in docs/reference/performance.md."""
