"""Running drives: their logs, their tables and their clocks."""
