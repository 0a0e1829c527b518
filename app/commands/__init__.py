"""The commands of `karavan`, one to a file."""
