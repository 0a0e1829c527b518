"""These modules read web addresses, and find this machine's own."""
