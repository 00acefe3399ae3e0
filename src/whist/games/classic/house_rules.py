"""The options of classic Whist."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar, Self

from whist import rules
from whist.games import house_rules
from whist.games.house_rules import house_rule
from whist.rules.game import RUBBER_TARGET


@dataclass(frozen=True)
class Rules(house_rules.Rules):
    partnership: ClassVar[bool] = True

    target: int = house_rule(7, 5, 10)
    honours: bool = house_rule(False, True)
    trump: str = house_rule("turned", "rotation")
    rubber: bool = house_rule(False, True)
    target_without_rubber: int | None = None
    """The target that a rubber has set aside."""

    @property
    def scoring(self) -> rules.Rules:
        return rules.Rules(self.target, self.honours, self.trump == "rotation")

    def changed(self, asked: Mapping[str, object]) -> Self:
        new = super().changed(asked)
        usual = self.target_without_rubber or self.target
        if not new.rubber:
            target = new.target if "target" in asked else usual
            return replace(new, target=target, target_without_rubber=None)
        if asked.get("target", RUBBER_TARGET) != RUBBER_TARGET:
            raise rules.InvalidRules("The games of a rubber are to 5 points.")
        set_aside = None if usual == RUBBER_TARGET else usual
        return replace(new, target=RUBBER_TARGET, target_without_rubber=set_aside)

    def for_one_hand(self) -> Self:
        """None of them changes the play."""
        return type(self)()

    def as_json(self) -> dict[str, Any]:
        """Just the four that programs have always been sent."""
        return {name: value for name, value in super().as_json().items() if name != "players"}

    def stored(self) -> dict[str, Any]:
        return {
            "rules": asdict(self.scoring),
            "rubber": self.rubber,
            "target_without_rubber": self.target_without_rubber,
        }

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        scoring = rules.Rules(**stored["rules"])
        return cls(
            target=scoring.target,
            honours=scoring.honours,
            trump="rotation" if scoring.trump_rotation else "turned",
            rubber=stored.get("rubber", False),
            target_without_rubber=stored.get("target_without_rubber"),
        )
