#!/usr/bin/env python3
"""Frame times of Quire beside hand-tuned Qt Quick: the same 1280x800 pictures, read back to memory.

Usage: qt.py [--quire PATH] [WORKLOAD...]   Exits 1 where Quire misses a target or draws another picture.
Needs: g++ qt6-declarative-dev libqt6opengl6-dev qml6-module-qtquick qml6-module-qtqml-workerscript
       qt6-qpa-plugins xvfb xauth python3-numpy python3-pil
"""
import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

sys.dont_write_bytecode = True
from workloads import FPS, SECONDS, H, W, write

# The speed-up to reach over Qt's faster back end. A back end that is over 20 times slower is left out.
TARGETS = {
    "fold": (1.5, ["gl", "software"]),
    "cards": (2.0, ["gl"]),
    "shadows": (1.5, ["gl", "software"]),
    "one-moves": (1.5, ["software"]),
}
CYCLE, ROUNDS = SECONDS * FPS, 3


def seconds(command):
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def frame_times(programs):
    """Milliseconds a frame: a long run less a one-frame run, the best of interleaved rounds."""
    counts, short, long = {}, {name: [] for name in programs}, {name: [] for name in programs}
    for name, command in programs.items():
        start_up, counts[name] = seconds(command(1)), CYCLE
        while (first := seconds(command(counts[name] + 1))) < start_up + 0.7 and counts[name] < 50_000:
            counts[name] *= 4
        short[name], long[name] = [start_up], [first]
    for _ in range(ROUNDS - 1):
        for name, command in programs.items():
            short[name].append(seconds(command(1)))
            long[name].append(seconds(command(counts[name] + 1)))
    return {name: 1000 * (min(long[name]) - min(short[name])) / counts[name] for name in programs}


def thumbnail(command):
    """The eighth frame, in means of 4x4 blocks."""
    last = subprocess.check_output(command(8))[-W * H * 4 :]
    return np.frombuffer(last, np.uint8).reshape(H // 4, 4, W // 4, 4, 4)[..., :3].mean((1, 3))


def build_peer(work):
    flags = subprocess.check_output("pkg-config --cflags --libs Qt6Quick Qt6OpenGL Qt6Qml".split(), text=True).split()
    source = Path(__file__).with_name("qt_peer.cpp")
    subprocess.run(["g++", "-O2", "-std=c++17", "-fPIC", source, "-o", f"{work}/qt", *flags], check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quire", help="left out, Qt is timed alone")
    parser.add_argument("names", nargs="*", default=list(TARGETS))
    args, held = parser.parse_args(), True
    with tempfile.TemporaryDirectory() as work:
        os.environ["XDG_RUNTIME_DIR"] = work
        write(Path(work))
        build_peer(work)
        for name in args.names:
            target, back_ends = TARGETS[name]
            qt = lambda kind: lambda n: [f"{work}/qt", kind, name, work, str(n)]
            quire = lambda n: [args.quire, "render", f"{work}/{name}.json", "--frames", str(n), "--fps", str(FPS), "-o", "-"]
            times = frame_times({f"qt-{kind}": qt(kind) for kind in back_ends} | ({"quire": quire} if args.quire else {}))
            line = f"{name:10}" + "".join(f"  {program} {ms:.2f} ms" for program, ms in times.items())
            if args.quire:
                ratio = min(times[f"qt-{kind}"] for kind in back_ends) / times["quire"]
                apart = np.abs(thumbnail(quire) - thumbnail(qt("gl"))).mean()
                held &= ratio >= target and apart <= 5
                line += f"  speed-up {ratio:.2f} (target {target})  pictures {apart:.1f} levels apart (limit 5)"
            print(line, flush=True)
    return not held


if __name__ == "__main__":
    if "DISPLAY" not in os.environ:
        os.execvp("xvfb-run", ["xvfb-run", "-a", sys.executable, *sys.argv])
    sys.exit(main())
