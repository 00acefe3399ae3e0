"""Knock-out Whist's computer players."""
