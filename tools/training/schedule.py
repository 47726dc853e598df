"""Rounds of playing and learning until the time is up. Several processes can run them on shared weights."""

import time
from argparse import Namespace
from multiprocessing.sharedctypes import Synchronized

import numpy as np
import torch
from tqdm import tqdm

from lupaus_gui.rules.players import TABLE_SIZES
from tools.training import selfplay
from tools.training.learner import Learner
from tools.training.model import Model
from tools.training.tables import draw_terms

TABLES, DEALS = 3, 640  # a round plays this many tables of each size, and this many deals at each
LAST_BONUS = 0.003


def train(model: Model, args: Namespace, deals: "Synchronized[int]", leads: bool) -> None:
    """`deals` counts the deals of all processes. The one that leads shows the progress and saves the weights."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    rng, learner, start, seconds = np.random.default_rng(), Learner(model), time.monotonic(), args.minutes * 60
    with tqdm(
        total=round(seconds), bar_format="{l_bar}{bar}| {elapsed}<{remaining}{postfix}", disable=not leads
    ) as bar:
        while (left := 1 - (time.monotonic() - start) / seconds) > 0:
            model.refresh()
            tables = [draw_terms(players, rng) for players in TABLE_SIZES for _ in range(TABLES)]
            lessons = [lesson for terms in tables for lesson in selfplay.play(model, terms, DEALS, rng)]
            bonus = LAST_BONUS + (args.bonus - LAST_BONUS) * left
            figures = learner.learn(lessons, args.rate * left, bonus, args.batch, rng)
            with deals.get_lock():
                deals.value += len(tables) * DEALS
            if leads:
                model.save(args.out)
                bar.set_postfix(figures, deals=f"{deals.value:,}", refresh=False)
                bar.update(min(bar.total, round(time.monotonic() - start)) - bar.n)
