"""The classic tips: each one's test, the book that Normal plays by, and the plain errors."""
