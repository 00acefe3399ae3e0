"""A script for each game that has a guided hand."""
