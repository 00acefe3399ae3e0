"""A record written out in full, and the hand that it holds."""

from whist import Deal, Hand

NORTH, EAST = "AK7.T32.8765.432", "QJT9..AKQJT9.765"
SOUTH, WEST = "865.AKQJ98.4.AKQ", "432.7654.32.JT98"
DEAL = f"N:{NORTH} {EAST} {SOUTH} {WEST}"

TAGS = f"""[Event "Supper"]
[Dealer "N"]
[Deal "{DEAL}"]
[Declarer "W"]
[Contract "1S"]
"""
ROWS = """HT S9 H8 H4
D5 DA D4 D2
D6 DK S5 D3
- - CA C8
"""
RECORD = f'{TAGS}[Play "N"]\n{ROWS}*\n'
PLAYS = "HT S9 H8 H4 DA D4 D2 D5 DK S5 D3 D6 CA C8"


def _cards(written):
    return [
        suit + rank
        for suit, ranks in zip("SHDC", written.split("."), strict=True)
        for rank in ranks
    ]


_HANDS = dict(zip("NESW", map(_cards, (NORTH, EAST, SOUTH, WEST)), strict=True))
HAND = Hand.start(Deal.from_hands(_HANDS, dealer="W", trump="S"), PLAYS.split())
