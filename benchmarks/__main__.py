"""Measures Echelon, beside its peers if they are given. Prints one JSON line for each workload."""

import argparse
import json
import tempfile
from pathlib import Path

from benchmarks.peers import Peers
from benchmarks.runs import Run
from benchmarks.workloads import WORKLOADS


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(WORKLOADS))
    parser.add_argument("--quick", action="store_true", help="one short run, not three long ones")
    parser.add_argument("--peers", type=Path, help="the folder with drive.js and simulate.js")
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.names if name not in WORKLOADS]:
        parser.error(f"there is no workload {unknown[0]!r}: choose from {', '.join(WORKLOADS)}")
    with tempfile.TemporaryDirectory() as scratch:
        try:
            peers = Peers(options.peers, Path(scratch)) if options.peers else None
        except FileNotFoundError as error:
            parser.error(str(error))
        for name in options.names or WORKLOADS:
            line = WORKLOADS[name](Run(options.quick, peers))
            print(json.dumps({"name": name} | line, ensure_ascii=False), flush=True)


if __name__ == "__main__":
    main()
