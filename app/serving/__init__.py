"""These modules give `karavan serve` the limits that lie below ASGI. The application runs without them."""
