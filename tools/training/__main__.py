"""Train the opponents' network, from nothing or from a checkpoint. It uses a graphics card if there is one."""

import argparse
import time
from pathlib import Path

from tqdm import tqdm

from lupaus_gui.ai.network import SHIPPED
from tools.sparring import PARTNER, mimic
from tools.training import critic, forecasts, selfplay
from tools.training.learner import critic_loss, learn, player_loss, untrained
from tools.training.lessons import look_back
from tools.training.model import DEVICE, Model, player_layers
from tools.training.tables import draw_tables

LAYERS = player_layers(trunk=384, blocks=3, suit=128, choice=128)


def main() -> None:
    large = DEVICE.type == "cuda"
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--out", type=Path, default=Path("checkpoints"), help="a folder for network.npz and critic.npz")
    origin = parser.add_mutually_exclusive_group()
    origin.add_argument("--resume", type=Path, help="such a folder to start from")
    origin.add_argument("--from-shipped", action="store_true", help="start from the game's network and its critic")
    parser.add_argument("--minutes", type=float, default=17.5, help="how long to train, once the code is compiled")
    parser.add_argument("--rate", type=float, default=1.5e-3, help="the first learning rate; it falls to nothing")
    parser.add_argument("--deals", type=int, default=600_000 if large else 2**12, help="in a round")
    parser.add_argument("--batch", type=int, default=2**16 if large else 2**10, help="forks in a step")
    args = parser.parse_args()

    models = {"network.npz": untrained(LAYERS), "critic.npz": Model(critic.LAYERS)}
    (player, judge), partner = models.values(), Model(mimic.LAYERS).load(PARTNER)
    if args.from_shipped:
        player.load(SHIPPED)
        judge.load(critic.KEPT)
    elif args.resume:
        for name, model in models.items():
            model.load(args.resume / name)

    def one_round(pace: float) -> dict[str, float]:
        turns, lines = selfplay.play(player.average, judge.average, partner.average, *draw_tables(args.deals))
        positions, pairs = look_back(turns, lines.deals, lines.seating)
        figures = {"margin": selfplay.lone_margin(lines), "rate": args.rate * pace}
        figures |= learn(judge, critic_loss, positions, args.rate * pace, 2 * args.batch)
        figures |= learn(player, player_loss, pairs, args.rate * pace, args.batch)
        for name, model in models.items():
            model.save(args.out / name)
        return figures

    one_round(0.1)
    start, seconds, rounds = time.monotonic(), args.minutes * 60, 1
    with tqdm(total=round(seconds), bar_format="{l_bar}{bar}| {elapsed}<{remaining}{postfix}") as bar:
        while (spent := time.monotonic() - start) < seconds:
            rounds += 1
            bar.set_postfix(one_round(1 - spent / seconds), deals=f"{rounds * args.deals:,}", refresh=False)
            bar.update(min(bar.total, round(time.monotonic() - start)) - bar.n)
    forecasts.teach(args.out / "network.npz")


if __name__ == "__main__":
    main()
