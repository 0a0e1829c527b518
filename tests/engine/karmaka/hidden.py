"""Karmaka's part of the secrecy suites."""

SECRETS = []
