"""Each classic tip's test, and the book that Normal plays by."""
