"""The running game: load a table, apply an action, commit it, tell everyone, move the computer."""
