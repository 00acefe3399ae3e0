import pytest

from whist import Card, cut_for_partners


@pytest.mark.parametrize(
    ("rounds", "order"),
    [
        (["SA H2 DK C9"], (1, 3, 2, 0)),
        # The two highest are partners whichever is higher.
        (["SK HK D3 C9"], (2, 3, 0, 1)),
        # The two lowest are partners, and draw again for the deal.
        (["S3 H3 DK C9", "SA S2"], (1, 0, 3, 2)),
        # The middle two draw again, and however low they draw, the first lowest deals.
        (["S5 H9 D9 CK", "S3 S2"], (0, 2, 1, 3)),
        (["S9 H9 D9 C2", "SA HA D4"], (3, 2, 0, 1)),
        (["S2 H2 D2 CK", "SA H5 DA", "S4 S3"], (1, 2, 0, 3)),
        (["S7 H7 D7 C7", "S2 S3 S4 S5"], (0, 1, 2, 3)),
    ],
)
def test_only_those_whose_tie_matters_draw_again(rounds, order):
    drawn = iter(rounds)
    cut = cut_for_partners(lambda count: [Card(card) for card in next(drawn).split()])
    assert (cut.order, cut.dealer, len(cut.draws)) == (order, order[0], len(rounds))
    assert cut.partners == (order[:2], order[2:])
