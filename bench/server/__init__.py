"""The server's benchmark measures Karavan and its peers in turn, under one load."""
