"""Every request passes through these, whatever its route."""
