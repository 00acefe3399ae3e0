"""The sentences that classic Whist's players and its coach may say."""

from whist.games.reasons.claims import Phrasebook

claim = Phrasebook("whist.games.classic").claim
