"""These modules run the server as a program on a machine."""
