"""Each game's recipe. A wide margin is more than the least that the coach calls a mistake."""

from mining.classic import ClassicRecipe
from mining.recipe import Recipe
from whist.games import named

_CONTRACT_TABLES = [
    {"players": players, "cards": cards}
    for players, cards in ((4, 7), (4, 5), (3, 7), (4, 6), (4, 4), (5, 5), (3, 5), (4, 3), (4, 7))
]

RECIPES = {
    recipe.variant.name: recipe
    for recipe in (
        ClassicRecipe(
            named("whist"),
            wide=0.5,
            most_of_a_tip=28,
            worlds=(0, 32, 96),
            first_tips=(
                *("win-cheaply", "third-hand-high", "leave-partners-winner", "follow-suit"),
                *("ruff-low", "second-hand-low", "cover-an-honour", "over-ruff", "waste-no-trump"),
            ),
        ),
        Recipe(
            named("contract"),
            wide=2.0,
            most_of_a_tip=28,
            tables=_CONTRACT_TABLES,
            first_tips=("count-your-tricks", "duck-high", "lead-low", "shed-danger", "win-high"),
        ),
        Recipe(
            named("bid"),
            wide=1.0,
            most_of_a_tip=16,
            hinted_tips=("risk-a-set",),
            scores=((0, 4), (4, 0), (2, 5), (5, 2)),
            first_tips=("bid-your-books", "name-your-best", "pull-trumps", "leave-partners-book"),
        ),
        Recipe(named("german"), wide=0.75, most_of_a_tip=10),
        Recipe(named("knockout"), wide=0.04, most_of_a_tip=10, worlds=(64, 256, 768)),
    )
}
