"""The rules of every game. No I/O, clock, web or database, and no import from the rest of `app`."""
