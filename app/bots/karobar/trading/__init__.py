"""This package holds which deals a bot considers, how it prices them, and when it may offer them."""
