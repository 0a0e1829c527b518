"""This package holds the rules for credit, loans, debts and bankruptcy."""
