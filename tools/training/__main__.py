"""Train the opponents' network by self-play, from nothing or from earlier weights."""

import argparse
from pathlib import Path

import torch

from tools.training.model import Model
from tools.training.schedule import LAST_BONUS, train


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--out", type=Path, default=Path("checkpoints/network.npz"), help="written after each round")
    parser.add_argument("--resume", type=Path, help="weights to start from")
    parser.add_argument("--minutes", type=float, default=60, help="how long to train")
    parser.add_argument("--cores", type=int, default=1, help="processes that play and learn on the same weights")
    parser.add_argument("--rate", type=float, default=2.5e-3, help="the first learning rate; it falls to nothing")
    parser.add_argument("--bonus", type=float, default=0.025, help=f"the first entropy bonus; it falls to {LAST_BONUS}")
    parser.add_argument("--batch", type=int, default=8192, help="choices in a step")
    parser.add_argument("--precision", choices=["bfloat16", "float32"], default="bfloat16", help="of the arithmetic")
    args = parser.parse_args()

    model = Model(getattr(torch, args.precision))
    if args.resume:
        model.load(args.resume)
    context = torch.multiprocessing.get_context("spawn")
    work = model, args, context.Value("q", 0)
    others = [context.Process(target=train, args=(*work, False), daemon=True) for _ in range(args.cores - 1)]
    for process in others:
        process.start()
    train(*work, True)
    for process in others:
        process.join()
    model.save(args.out)


if __name__ == "__main__":
    main()
