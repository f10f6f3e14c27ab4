#!/usr/bin/env python3
"""The processor's share of a frame under the GPU profile, beside Qt Quick's. Exits 1 if a target is missed.

Mesa's GALLIUM_NOOP driver stands in for a GPU that takes no time. A window reads no pixels back, so the time of a
frame with one colour in it is subtracted from Quire's.

Usage: processor.py QUIRE   It needs what qt.py does.
"""
import json
import os
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
from qt import build_peer, frame_times
from workloads import FPS, SECONDS, stage, write

SPEED_UPS = {"cards": 5, "shadows": 0.5}


def compare(quire, work):
    fade = {"keyPath": "backgroundColor", "fromValue": "#000", "toValue": "#fff", "duration": SECONDS, "repeatCount": 1e6}
    (work / "plain.json").write_text(json.dumps(stage([], animations=[fade])))

    def scene(name):
        return lambda frames: [quire, "render", work / f"{name}.json", "--profile", "gpu", "--fps", str(FPS),
                               "--frames", str(frames), "-o", "-"]

    for name, target in SPEED_UPS.items():
        qt = lambda frames: [work / "qt", "gl", name, work, str(frames)]
        times = frame_times({"qt": qt, "quire": scene(name), "plain": scene("plain")})
        # The difference of two runs cannot be told more finely than this.
        planning = max(times["quire"] - times["plain"], 0.02)
        speed_up = times["qt"] / planning
        print(f"{'ok  ' if speed_up >= target else 'MISS'} {name:8} Qt {times['qt']:6.2f} ms   Quire {planning:6.2f} ms"
              f"   speed-up {speed_up:5.2f}  (target {target})", flush=True)
        yield speed_up >= target


if __name__ == "__main__":
    if "DISPLAY" not in os.environ:
        os.execvp("xvfb-run", ["xvfb-run", "-a", sys.executable, *sys.argv])
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_RUNTIME_DIR=folder, GALLIUM_NOOP="1")
        write(Path(folder))
        build_peer(folder)
        sys.exit(not all(list(compare(sys.argv[1], Path(folder)))))
