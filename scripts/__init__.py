"""These are the developers' tools that are written in Python."""
