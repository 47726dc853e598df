"""What is said of the opponents where the table is set."""

from lupaus_gui.rules.players import Habit, Level, Player, Temper
from lupaus_gui.text.words import Phrases


class OpponentWords(Phrases):
    def how_it_plays(self, level: Level) -> str:
        return {
            Level.BEGINNER: self.tr("Trusts its high cards too much, and grabs tricks as they come."),
            Level.CASUAL: self.tr("Counts its cards sensibly, but does not listen to the bids."),
            Level.SKILLED: self.tr("Listens to the bids, remembers the big cards and plans ahead."),
            Level.EXPERT: self.tr("Remembers every card, and breaks your bid if that helps it win."),
        }[level]

    def character(self, player: Player) -> str:
        if player.habit is None:
            return self.tr("An expert has no habit that you could use.") if player.level is Level.EXPERT else ""
        habit = {
            Habit.LIKES_ZERO: self.tr("Loves a zero: bids it on a hand worth one doubtful trick."),
            Habit.LEADS_TRUMPS: self.tr("When after tricks, leads the highest trump first."),
            Habit.LEADS_LONG_SUIT: self.tr("When after tricks, leads from the longest side suit."),
            Habit.SAVES_TRUMPS: self.tr("Hoards trumps until the tricks start to run out."),
            Habit.TRUSTS_KINGS: self.tr("Counts on kings, and so often bids one too many."),
            Habit.LEADS_SINGLETONS: self.tr("When after tricks, leads a card that is alone in its suit."),
            Habit.TRUMPS_HIGH: self.tr("Trumps with the highest trump, where a small one would do."),
            Habit.SAVES_ACES: self.tr("Saves aces for later, and leads other suits first."),
        }[player.habit]
        temper = {Temper.CAREFUL: self.tr("Bids with care."), Temper.BOLD: self.tr("Bids boldly.")}
        return f"{habit} {temper.get(player.temper, '')}".strip()


opponent_words = OpponentWords()
