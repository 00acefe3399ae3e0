"""What callers may ask of a drive. Each action checks the request and returns its events."""
