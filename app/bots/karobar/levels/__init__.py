"""This package holds a class for each level of play, and the look-ahead that `hard` uses."""
