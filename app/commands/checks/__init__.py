"""Each module here holds one subject of `karavan doctor`."""
