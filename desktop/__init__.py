"""The downloads: `python -m desktop PLATFORM`. See docs/programmers/downloads.md."""
