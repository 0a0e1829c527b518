"""These modules work out what each client is shown, and keep it current with patches."""
