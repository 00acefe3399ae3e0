"""Finished hands: reviews, progress, puzzles, the deal of the day and challenges."""
