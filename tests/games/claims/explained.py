"""What the tips say of moves that no level need have chosen."""


def explained(variant, hands):
    """Each position with the decision for each legal move that a tip explains."""
    return [
        (hand, decision)
        for hand in hands
        for move in hand.moves
        if (decision := variant.explain(hand.view(hand.turn), move))
    ]
