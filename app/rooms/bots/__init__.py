"""These modules play a room's bot seats. How a bot chooses its move is in `app.bots`."""
