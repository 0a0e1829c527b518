"""These modules decide who is asking and whether they may, for HTTP and the socket alike."""
