"""Reviews of hands, and statistics that tell luck from skill. See docs/coach.md."""

from whist.coach.history import HandRecord, Progress, progress
from whist.coach.verdict import Hindsight, Judgement, Verdict, key_moments

__all__ = ["HandRecord", "Hindsight", "Judgement", "Progress", "Verdict", "key_moments", "progress"]
