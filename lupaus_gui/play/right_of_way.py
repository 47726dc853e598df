"""The coach's thread gives way to an opponent's, so that weighing never delays a move."""

from threading import Lock

opponent_thinking = Lock()


def give_way() -> None:
    with opponent_thinking:
        pass
