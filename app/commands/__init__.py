"""Each module here holds a command of `karavan`, or what they all share."""
