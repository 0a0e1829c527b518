"""What the server's owner reads and changes from a command, on a connection of its own beside any server."""
