"""These modules serve a room's WebSockets: they answer each client's messages, and send it every update."""
