"""These modules count and time each client's work, so that none can crowd out another."""
