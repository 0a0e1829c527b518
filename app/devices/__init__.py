"""One person can play from several devices, which are linked with no account."""
