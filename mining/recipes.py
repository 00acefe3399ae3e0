"""Each game's recipe. No margin is less than what the coach calls a mistake."""

from collections.abc import Sequence

from mining.classic import ClassicRecipe
from mining.recipe import Recipe
from whist.games import Move, View, named
from whist.games.moves import kind_of

_CONTRACT_TABLES = [
    {"players": players, "cards": cards}
    for players, cards in ((4, 7), (4, 5), (3, 7), (4, 6), (4, 4), (5, 5), (3, 5), (4, 3), (4, 7))
]
_OFTEN_ENOUGH = 0.75


class _BidRecipe(Recipe):
    def is_borne_out(self, view: View, right: Sequence[Move], wrong: Sequence[Move]) -> bool:
        """A doubtful bid may pay, but no player would take it as the one right answer."""
        if kind_of(right[0]) != "bid":
            return True
        worth = self.variant.evaluator().worth(view, right[:1], self.worlds[2], seed=5)
        return worth.parts["makes-own-bid"].mean(right[0]) >= _OFTEN_ENOUGH


RECIPES = {
    recipe.variant.name: recipe
    for recipe in (
        ClassicRecipe(
            named("whist"),
            wide=0.5,
            most_of_a_tip=28,
            worlds=(0, 32, 96),
            patience=10_000,
            first_tips=(
                *("win-cheaply", "third-hand-high", "leave-partners-winner", "follow-suit"),
                *("ruff-low", "second-hand-low", "cover-an-honour", "over-ruff", "waste-no-trump"),
            ),
        ),
        Recipe(
            named("contract"),
            wide=1.5,
            most_of_a_tip=30,
            patience=80,
            own_part="makes-more-often",
            tables=_CONTRACT_TABLES,
            first_tips=("count-your-tricks", "duck-high", "lead-low", "shed-danger", "win-high"),
        ),
        _BidRecipe(
            named("bid"),
            wide=1.0,
            most_of_a_tip=23,
            hinted_tips=("risk-a-set",),
            scores=((0, 4), (4, 0), (2, 5), (5, 2)),
            first_tips=(
                *("name-your-best", "give-up-weakest", "take-the-book", "leave-partners-book"),
                *("cut", "pull-trumps", "leave-partners-bid"),
            ),
        ),
        Recipe(named("german"), wide=0.5, most_of_a_tip=10),
        Recipe(named("knockout"), wide=0.05, most_of_a_tip=10, worlds=(64, 256, 768)),
    )
}
