"""Whist drives: who sits where for each hand, and how they stand. Pure, with no I/O.

A drive has a log of its own, and sits above tables: on screens, each hand is played at a fresh one.
"""
