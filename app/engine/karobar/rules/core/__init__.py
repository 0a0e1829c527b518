"""This package holds what every rule uses: payments, timing, refusals, net worth and the Headline."""
