"""Measurements against the targets in docs/performance.md."""
