"""WebSocket connections: the conversation with each client, its outbox, and who is online."""
