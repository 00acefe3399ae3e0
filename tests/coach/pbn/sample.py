"""A record written out in full, and the hand that it holds."""

from tests.coach.hands import deal_of
from whist import Hand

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
HAND = Hand.start(deal_of(DEAL[2:], dealer="W", trump="S"), PLAYS.split())
