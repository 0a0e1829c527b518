"""A club is one lasting link for the same friends, with their tables, results and seasons."""
