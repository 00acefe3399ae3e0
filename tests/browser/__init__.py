"""A package, so that one Chromium can last for these tests and no longer."""
