"""This package holds what is printed on the board and the cards, and every amount."""
