"""Players and their devices: knowing, moving, merging, exporting and deleting them."""
