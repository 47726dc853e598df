"""One deal, hidden hands included."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lupaus_gui.rules.cards import Card, Move, playable
from lupaus_gui.rules.errors import CardNotHeld, MustFollowSuit, MustTrump, OutOfTurn
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.table import Table, View, place_of

Hands = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class Deal:
    table: Table
    dealt: Hands  # by seat, in the order dealt
    hands: Hands  # what is left of them

    @staticmethod
    def from_pack(
        pack: Sequence[Card], rules: HouseRules, players: int, dealer: int, cards: int, number: int = 0
    ) -> "Deal":
        """Deal one card at a time from the dealer's left, and turn the next. `number` counts the deals before."""
        in_use, end = set(rules.pack(players)), players * cards
        pack = [card for card in pack if card in in_use]
        hands = tuple(tuple(pack[place_of(dealer, seat, players) : end : players]) for seat in range(players))
        turned = pack[end] if rules.turns_a_card and end < len(pack) else None
        return Deal(Table(rules, players, dealer, cards, turned, rules.trump_suit(number, turned)), hands, hands)

    def view(self, seat: int) -> View:
        if self.table.rules.on_forehead(self.table.cards):
            foreheads = tuple(hand[0] if hand and other != seat else None for other, hand in enumerate(self.hands))
            return View(self.table, seat, (), foreheads)
        return View(self.table, seat, tuple(sorted(self.hands[seat])))

    def legal_moves(self) -> tuple[Move, ...]:
        """In the order of `View.legal_moves`, and with a card on a forehead too."""
        return View(self.table, self.table.turn, tuple(sorted(self.hands[self.table.turn]))).legal_moves()

    @property
    def last_trick(self) -> bool:
        """Whether only forced cards remain."""
        return not self.table.bidding and len(self.table.tricks) == self.table.cards - 1

    def after(self, seat: int, move: Move) -> "Deal":
        """The deal after the seat's move. A bid by `Table.open_bidder` replaces its earlier one."""
        table = self.table
        if not isinstance(move, Card) and seat == table.open_bidder:
            table = replace(table, bids=table.bids[:-1])
        if seat != table.turn:
            raise OutOfTurn(f"it is the turn of seat {table.turn}, not {seat}")
        following = table.after(move)
        if not isinstance(move, Card):
            return Deal(following, self.dealt, self.hands)
        hand = self.hands[seat]
        if move not in hand:
            raise CardNotHeld(f"seat {seat} does not hold {move}")
        if move not in playable(hand, table.led):
            raise MustFollowSuit(f"seat {seat} must follow suit, and may not play {move}")
        if move not in table.playable(hand):
            raise MustTrump(f"seat {seat} must trump, and may not play {move}")
        rest = tuple(card for card in hand if card != move)
        return Deal(following, self.dealt, (*self.hands[:seat], rest, *self.hands[seat + 1 :]))

    def history(self) -> tuple["Deal", ...]:
        """The deal as dealt, and after each of its moves."""
        states = [Deal(replace(self.table, bids=(), tricks=(), trick=()), self.dealt, self.dealt)]
        for move in self.table.moves:
            states.append(states[-1].after(states[-1].table.turn, move))
        return tuple(states)
