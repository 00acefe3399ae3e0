"""Many hands at once, as arrays: what `whist.env.Batch`, training, Hard and the coach all play on.

The last axis of every array is the table. A game's `simulator.py` says only what differs in it.
"""

from whist.games.simulator.cards import Masks, Numbers
from whist.games.simulator.dealing import Dealt
from whist.games.simulator.tables import Tables

__all__ = ["Dealt", "Masks", "Numbers", "Tables"]
