"""Where one record ends and the next begins, and what a record takes from those before it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from whist.coach.pbn.scan import KNOWN_TAGS, Tag, looks_like_deal

Tags = dict[str, Tag]

_OF_A_HAND = frozenset({"Deal", "Contract", "Play"})


def split_records(tags: Iterable[Tag]) -> Iterator[Tags]:
    """Each record's tags by name, with those that it inherits.

    The standard parts records with a blank line. Files that have been pasted or mailed gain and
    lose those, so a blank line parts them only if a tag then repeats, and a repeat can do so alone.
    """
    record: Tags = {}
    heritage = _Heritage()
    for block in _blocks(tags):
        if not record.keys().isdisjoint(block):
            yield heritage.complete(record)
            record = {}
        record |= block
    if record:
        yield heritage.complete(record)


def _blocks(tags: Iterable[Tag]) -> Iterator[Tags]:
    """Runs of tags that surely belong together. Of a tag given twice, the first counts."""
    block: Tags = {}
    for tag in tags:
        if tag.after_blank or _begins_another_hand(tag, block):
            yield block
            block = {}
        block.setdefault(tag.name, tag)
    yield block


def _begins_another_hand(tag: Tag, block: Tags) -> bool:
    if tag.name not in block or tag.name not in KNOWN_TAGS:
        return False
    last = next(reversed(block.values()))
    line_doubled = (last.name, last.value, last.rows) == (tag.name, tag.value, [])
    return not line_doubled and any(name in block for name in _OF_A_HAND)


class _Heritage:
    """``"#"`` repeats a tag's last value. ``"##value"`` stands until replaced, as a Deal does."""

    def __init__(self) -> None:
        self._last: Tags = {}
        self._standing: Tags = {}

    def complete(self, record: Tags) -> Tags:
        own = {name: self._resolve(tag) for name, tag in record.items()}
        # A record whose own Deal is mistyped must not be given the cards of another.
        stray = (tag for tag in own.values() if looks_like_deal(tag.value))
        if "Deal" not in own and (mistyped := next(stray, None)):
            own["Deal"] = mistyped
        self._last |= own
        if "Deal" in own:
            self._standing["Deal"] = own["Deal"]
        return own | {name: tag for name, tag in self._standing.items() if name not in own}

    def _resolve(self, tag: Tag) -> Tag:
        if tag.value == "#":
            return replace(tag, value=self._last[tag.name].value if tag.name in self._last else "")
        if tag.value.startswith("##"):
            tag = replace(tag, value=tag.value[2:])
            if tag.name in KNOWN_TAGS and tag.name != "Play":
                self._standing[tag.name] = tag
        return tag
