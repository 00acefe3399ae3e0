"""Bid Whist's computer players."""
