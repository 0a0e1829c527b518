"""The server does this work unasked: clocks that run out, presence, expiry and following its peers."""
