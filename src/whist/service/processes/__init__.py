"""Slow work: who has it when, and the workers and outside engines that do it."""
