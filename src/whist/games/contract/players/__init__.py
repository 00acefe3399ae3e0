"""Contract Whist's computer players."""
