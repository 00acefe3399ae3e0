"""Makes the puzzles that ship in `whist.coach.puzzles`. See docs/programmers/puzzles.md."""
