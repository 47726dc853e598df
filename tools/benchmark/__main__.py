import argparse
import sys
from compileall import compile_dir
from pathlib import Path
from tempfile import TemporaryDirectory

import lupaus_gui
from lupaus_gui.app.autoplayer import spin
from lupaus_gui.app.start_up import application
from tools import benchmark
from tools.benchmark.bench import Bench
from tools.benchmark.frames import frames
from tools.benchmark.launch import command_line, launch
from tools.benchmark.libraries import Libraries
from tools.benchmark.long_run import idle, memory
from tools.benchmark.screens import screens
from tools.benchmark.stalls import no_cache, stalls

FROM_OUTSIDE = {part.__name__: part for part in (launch, command_line, screens, idle, memory)}
PARTS = FROM_OUTSIDE | {part.__name__: part for part in (frames, stalls, no_cache)}
parser = argparse.ArgumentParser(description=benchmark.__doc__)
parser.add_argument("--only", nargs="+", choices=PARTS)
parser.add_argument("--frozen", help=f"a built app to measure in place of the source: {', '.join(FROM_OUTSIDE)}")
parser.add_argument("--sizes", nargs="+", type=int, default=[1, 2000, 20000], help="of the libraries")
parser.add_argument("--libraries", type=Path, default=Path("build/libraries"), help="where they are kept between runs")
parser.add_argument("--rounds", type=int, default=3, help="for each screen and each feature of the command line")
parser.add_argument("--series", type=int, default=50, help="to play while watching memory")
parser.add_argument("--seconds", type=int, default=900, help="of play at most, while watching frames")
options = parser.parse_args()
possible = FROM_OUTSIDE if options.frozen else PARTS
if inside := set(options.only or ()) - possible.keys():
    parser.error(f"only the source can be measured for {', '.join(sorted(inside))}")
sys.stdout.reconfigure(line_buffering=True)
compile_dir(Path(lupaus_gui.__file__).parent, quiet=1)  # as installing does
app = application()
app.setQuitOnLastWindowClosed(False)
game = [options.frozen] if options.frozen else [sys.executable, "-m", "lupaus_gui"]
(kept := options.libraries.absolute()).mkdir(parents=True, exist_ok=True)
for name in dict.fromkeys(options.only or possible):
    with TemporaryDirectory(dir=kept) as scratch:
        libraries = Libraries(kept, Path(scratch))
        PARTS[name](Bench(game, libraries, options.sizes, options.rounds, options.series, options.seconds))
        spin(100)
