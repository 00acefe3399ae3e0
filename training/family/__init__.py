"""The course of the other four games, which a CPU can take."""
