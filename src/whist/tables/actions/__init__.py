"""What callers may ask of a table. Each action checks the request and returns its events."""
