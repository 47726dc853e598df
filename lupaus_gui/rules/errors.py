"""One error for each illegal act."""


class RuleError(ValueError):
    """Something that the rules do not allow."""


class ImpossibleDeal(RuleError):
    """The pack cannot deal that many cards to that many players."""


class ImpossibleRules(RuleError):
    """A house rule out of its bounds, or a scoring under which bidding has no point."""


class ImpossibleSeating(RuleError):
    """A change at a real table that seats somebody twice or not at all, or rests the dealer."""


class OutOfTurn(RuleError):
    """A move by the wrong seat, of the wrong kind, or after the end."""


class BidOutOfRange(RuleError):
    """A bid below zero or above the hand size."""


class BarredBid(RuleError):
    """The dealer's bid that would make the bids add up to the tricks."""


class CardNotHeld(RuleError):
    """A card that is not in the seat's hand."""


class MustFollowSuit(RuleError):
    """Another suit, from a hand that holds the suit led."""


class MustTrump(RuleError):
    """A discard from a hand that holds a trump, where the house rules bind it to trump."""


class TricksDoNotAddUp(RuleError):
    """Trick counts that cannot sum to the hand size."""
