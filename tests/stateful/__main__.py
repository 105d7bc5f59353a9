import argparse
import sys
import tempfile
from pathlib import Path

from tests.stateful.soak import replay_file, soak

parser = argparse.ArgumentParser(
    prog="python -m tests.stateful",
    description="Plays random playthroughs, and writes the shortest for each kind of failure.",
)
parser.add_argument("--actions", type=int, default=100_000, help="in all (default: %(default)s)")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--jobs", type=int, default=1, help="processes")
parser.add_argument("--minutes", type=float, default=180, help="at most (default: %(default)s)")
parser.add_argument("--out", type=Path, help="the failures' folder (default: a temporary one)")
parser.add_argument("--replay", type=Path, metavar="FILE", help="play a failure's steps again")
parser.add_argument("--shrink", action="store_true", help="and cut the file down to those needed")
args = parser.parse_args()
if args.replay:
    sys.exit(not replay_file(args.replay, args.shrink, args.minutes))
folder = args.out or Path(tempfile.mkdtemp(prefix="highdie-soak-"))
sys.exit(not soak(args.actions, args.seed, args.jobs, args.minutes, folder))
