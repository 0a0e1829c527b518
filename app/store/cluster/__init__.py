"""These are for the servers that share one PostgreSQL database."""
