"""The store keeps rooms and their logs in SQL. It stores text, and knows nothing of what the text means."""
