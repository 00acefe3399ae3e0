"""How the time to read PBN grows with the file: python benchmarks/pbn.py"""

import time

from whist import Deal, Hand
from whist.coach.pbn import MAX_BYTES, PbnRecord, read_pbn, write_pbn

SIZES = (MAX_BYTES // 8, MAX_BYTES // 4, MAX_BYTES // 2, MAX_BYTES)


def whole_hand() -> str:
    hand = Hand.start(Deal.from_number(1))
    while not hand.is_over:
        hand = hand.play(hand.legal_cards[0])
    return write_pbn(PbnRecord.of(hand)) + "\n"


def kinds() -> dict[str, tuple[str, str]]:
    """How each kind of file begins, and what it then repeats. All but the first are broken."""
    start = '[Event "x"]\n'
    return {
        "whole hands": ("", whole_hand()),
        "unclosed comments": (start, "{ x\n"),
        "unclosed comments among tags": (start, '{\n[Site "x"]\n'),
        "unclosed tags on one line": (start, '[Site "x \\"] '),
        "one endless value": ('[Event "', 'x" '),
        "one endless play": ('[Play "N"]\n', "SA SK SQ SJ\n"),
        "one endless auction": ('[Auction "N"]\n', "1S X Pass\n"),
        "scraps of a deal": (start, "AKQ.JT9.876.5432 x "),
        "quotes over lines": (start, '[Site "" \n \n \n \n \n'),
        "brackets": (start, "[ "),
        "spaces": (start, " "),
        "blank lines": (start, " \n"),
    }


def seconds(text: str) -> float:
    data, start = text.encode(), time.process_time()
    read_pbn(data)
    return time.process_time() - start


def main() -> None:
    print(f"{'CPU seconds':30}", *(f"{size / 1e6:5.2f} MB" for size in SIZES))
    for kind, (start, repeated) in kinds().items():
        times = [seconds((start + repeated * (size // len(repeated)))[:size]) for size in SIZES]
        print(f"{kind:30}", *(f"{each:8.2f}" for each in times), flush=True)


if __name__ == "__main__":
    main()
