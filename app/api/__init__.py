"""HTTP: the JSON routes and the pages."""
