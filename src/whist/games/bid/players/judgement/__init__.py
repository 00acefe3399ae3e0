"""What a sound player makes of a hand before the play.

It is written on the search's bit masks, so that Normal judges its own cards just as Hard judges
everyone's in each world.
"""
