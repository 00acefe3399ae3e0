"""Classic Whist's course, in which the hands are played on the GPU too."""
