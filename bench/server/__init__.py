"""The server's benchmark: Karavan and its peers in turn, under one load."""
