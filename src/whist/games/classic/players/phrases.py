"""The sentences that classic Whist's players and its coach may say."""

from whist.games.reasons.claims import Phrasebook

PHRASES = Phrasebook("whist.games.classic")
claim = PHRASES.claim
