"""The outside engines of `whist serve --engine`: their trial at the start, and their processes."""
