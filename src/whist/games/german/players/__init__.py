"""German Whist's computer players."""
