"""These benchmarks measure Karavan alone, on SQLite."""
