"""The first stage: positions and their margins. It knows nothing of tips."""

from collections import Counter
from collections.abc import Iterator

from mining.candidates import Candidate, candidates_in, deal_for
from mining.margins import confirmed_losses
from whist.coach.puzzles.position import write_losses

FIRST_DEAL, HANDS = 8_000_000_000, 1300
"""What the shipped file was mined from."""
_MOST_OF_A_HAND = 2


def mine(first_deal: int, hands: int) -> Iterator[tuple[str, ...]]:
    """A row for each puzzle: its deal's number, its position, and what each card gives up."""
    found: Counter[tuple[object, ...]] = Counter()
    for number in range(first_deal, first_deal + hands):
        kept = 0
        candidates = sorted(candidates_in(deal_for(number)), key=lambda each: found[each.kind])
        for candidate in candidates:
            is_wanted = kept < _MOST_OF_A_HAND and found[candidate.kind] < _quota(candidate)
            if is_wanted and (losses := confirmed_losses(candidate)):
                found[candidate.kind] += 1
                kept += 1
                yield str(number), *candidate.position.fields, write_losses(losses)


def _quota(candidate: Candidate) -> int:
    """Without one, half of all puzzles would be taking a trick in third or fourth seat."""
    return 6 if candidate.is_plain else 15
