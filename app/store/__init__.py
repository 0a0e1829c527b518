"""Rooms and their logs in SQL. It stores text, and knows nothing of what the text means."""
