"""Deals that ask something of the person, for `record_when`."""


def must_follow(deal):
    return deal.table.turn == 0 and bool(deal.table.tricks) and 1 < len(deal.legal_moves()) < len(deal.hands[0])


def hooked(deal):
    return deal.table.turn == 0 and deal.table.barred_bid is not None


def first_bid(deal):
    return deal.table.turn == 0 and len(deal.table.bids) == 1


def my_cards(screen):
    return set(screen.game.series.deal.hands[0])
