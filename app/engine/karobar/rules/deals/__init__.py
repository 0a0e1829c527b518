"""This package holds the rules for deals between players."""
