#!/usr/bin/env python3
"""Quire's targets for time and memory that need no peer. Exits 1 if one is missed.

Usage: targets.py QUIRE [NAME...]
"""
import json
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

import numpy
from PIL import Image

sys.dont_write_bytecode = True
import cliffs
from qt import frame_times, seconds
from workloads import FPS, H, W, camera, layer, moving, stage, write

HERE = Path(__file__).parent


def render(source, *options):
    return lambda frames: [QUIRE, "render", str(source), *options, "--frames", str(frames), "-o", "-"]


def peak_megabytes(command):
    """Through GNU time: a child of this process would count the pages that it inherits."""
    report = subprocess.run(["/usr/bin/time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(report.stderr.split()[-1]) * 1024 / 1e6


def best(command, runs):
    return min(seconds(command) for _ in range(runs))


def scenes(work):
    ink = "down 200 300; move 400 200; move 700 500; move 850 250; up"
    pinch = "; ".join(f"pinch {0.75 + 0.22 * math.cos(step / 10):.4f}; wait {1 / 60}" for step in range(4000))
    (work / "pinch").write_text(f"{ink}; {pinch}")
    times = frame_times({"fold": render("fold", "--input", f"@{work}/pinch", "--time", "0"),
                         "skybox": render("skybox"), "mirror-cube": render("mirror-cube")})
    yield "fold under a pinch, 1024x768, frames a second", 1000 / times["fold"], ">=", 60
    yield "mirror-cube, 1024x768, frames a second", 1000 / times["mirror-cube"], ">=", 60
    yield "mirror-cube over skybox, time a frame", times["mirror-cube"] / times["skybox"], "<=", 2


def others(work):
    times = frame_times({name: render(file, "--fps", str(FPS)) for name, file in cliffs.write(work).items()})
    for name, time in times.items():
        yield f"{name}, ms", time, "<=", 16.7


def scaling(work):
    """Turning cards that tile the picture, from process start through 15 frames."""
    commands = {}
    for count in (10_000, 100_000):
        side = math.sqrt(W * H / count)
        columns = int(W / side)
        cards = [layer(side, side, (i % columns + 0.5) * side, (i // columns + 0.5) * side, contents=f"tile{i % 16}.png",
                       animations=moving("transform.rotation.y", math.radians(i * 7 % 360), math.pi)) for i in range(count)]
        (work / f"{count}.json").write_text(json.dumps(stage(cards, sublayerTransform=camera(1000))))
        commands[count] = render(work / f"{count}.json")(15)
    rounds = [{count: seconds(command) for count, command in commands.items()} for _ in range(5)]
    found = {count: (statistics.median(times[count] for times in rounds), peak_megabytes(commands[count])) for count in commands}
    yield "100,000 layers over 10,000, time", found[100_000][0] / found[10_000][0], "<=", 11
    yield "100,000 layers over 10,000, memory", found[100_000][1] / found[10_000][1], "<=", 12
    yield "100,000 layers, MB", found[100_000][1], "<=", 300


def start(work):
    subprocess.run(["cc", "-O2", HERE / "bare_egl.c", "-o", work / "bare", "-lepoxy"], check=True)
    scene = lambda name: [QUIRE, "render", HERE.parent / f"Conformance/scenes/{name}.json", "-o", work / "small.png"]
    commands = ([work / "bare"], scene("cube-colors"), scene("perspective-own"), scene("fold-open"))
    bare, *times = map(min, zip(*([seconds(command) for command in commands] for _ in range(20))))
    for what, time in zip(("colours", "an image", "masks and shadows"), times):
        yield f"start to PNG, {what} ({1000 * time:.0f} ms), over bare EGL ({1000 * bare:.0f} ms)", time / bare, "<=", 2.5
    quire = times[0]
    if not shutil.which("chromium"):
        return print("Chromium is not installed, so its screenshot was not timed.")
    (work / "page.html").write_text('<div style="width: 200px; height: 200px; background: red; transform: perspective(500px) rotateY(45deg)">')
    command = (f"chromium --headless --no-sandbox --disable-background-networking --user-data-dir={work}/profile "
               f"--window-size=400,300 --screenshot={work}/page.png file://{work}/page.html 2>/dev/null")
    chromium = best(["sh", "-c", command], 8)
    yield f"start to PNG over a Chromium screenshot ({1000 * chromium:.0f} ms)", quire / chromium, "<=", 0.2


def sky(work):
    """From the start of the process to its second frame, by which the window has shown the first."""
    y, x = numpy.ogrid[:4000, :8000]
    grain = numpy.random.default_rng(1).integers(0, 24, (4000, 8000), dtype=numpy.uint8)
    channels = (x * 200 // 8000, y * 200 // 4000, (x // 250 + y // 250) % 2 * 200)
    Image.fromarray(numpy.dstack([channel.astype(numpy.uint8) + grain for channel in channels])).save(work / "sky.jpg", quality=90)
    watch = ("import subprocess, sys, time; start = time.monotonic(); window = subprocess.Popen(sys.argv[1:], stderr=-1)\n"
             "assert all(window.stderr.readline().startswith(b'{') for _ in range(2))\n"
             "print(time.monotonic() - start); window.terminate()")
    command = [HERE.parent / "Desktops/with-trackpad", sys.executable, "-c", watch,
               QUIRE, "mirror-cube", "--sky", work / "sky.jpg", "--stats"]
    delay = statistics.median(float(subprocess.check_output(command)) for _ in range(3))
    yield "an 8,000 by 4,000 panorama on screen in the mirrors, seconds", delay, "<=", 3
    times = frame_times({"mirrors": render("mirror-cube", "--sky", work / "sky.jpg")})
    yield "mirror-cube under that sky, 1024x768, frames a second", 1000 / times["mirrors"], ">=", 30


def frame_period(command, frames):
    """Milliseconds from one frame on standard output to the next, after the first hundred."""
    size = len(subprocess.check_output(command(1)))
    with subprocess.Popen(command(100 + frames), stdout=subprocess.PIPE) as process:
        frame, arrivals = bytearray(size), []
        while process.stdout.readinto(frame):
            arrivals.append(perf_counter())
    return 1000 * (arrivals[99 + frames] - arrivals[99]) / frames


def inspector(work):
    """The wheel turns a notch in each frame, ten down and then ten up, which keeps even the short list moving."""
    frames = 1000
    notches = (f"scroll 0 {40 if frame // 10 % 2 else -40}; wait {1 / 60}" for frame in range(frames + 100))
    (work / "wheel").write_text("move 150 300; " + "; ".join(notches))
    commands = {}
    for count in (100, 100_000):
        columns = round(math.sqrt(count * W / H))
        side = W / columns
        tiles = [layer(1.5 * side, 1.5 * side, (i % columns + 0.5) * side, (i // columns + 0.5) * side, name=f"tile {i}",
                       backgroundColor=f"#{i * 2654435761 % 0x1000000:06x}") for i in range(count)]
        scene = work / f"tiles-{count}.json"
        scene.write_text(json.dumps(stage(tiles)))
        commands[count] = render(scene, "--inspector", "--input", f"@{work}/wheel", "--time", "0")
    opening = best(commands[100_000](1), 3)
    yield f"opening 100,000 layers in the inspector ({opening:.1f} s), over the scene alone", opening / best(render(scene)(1), 3), "<=", 2
    short, long = map(min, zip(*([frame_period(command, frames) for command in commands.values()] for _ in range(3))))
    yield f"scrolling its tree ({long:.1f} ms a frame), over one of 100", long / short, "<=", 1.2
    yield "inspect --json on it, seconds", best([QUIRE, "inspect", scene, "--json"], 2), "<=", 10


def export(work):
    """With no overlap, one core would do at a time on a driver that has no threads of its own."""
    os.environ["LP_NUM_THREADS"] = "0"
    before = os.times()
    wall = seconds([QUIRE, "render", "skybox", "--frames", "120", "-o", work / "frame-%03d.png"])
    after = os.times()
    del os.environ["LP_NUM_THREADS"]
    busy = after.children_user + after.children_system - before.children_user - before.children_system
    yield "exporting PNGs, cores kept busy beside a one-thread driver", busy / wall, ">=", 1.3


def png(work):
    """Why Quire has a PNG encoder of its own."""
    subprocess.run(["cc", "-O2", HERE / "png_peer.c", "-o", work / "peer", "-lpng"], check=True)

    def processor_time(output):
        before = os.times()
        subprocess.run(["sh", "-c", f'"$0" render skybox --frames 60 -o {output}', QUIRE, work], check=True)
        after = os.times()
        return after.children_user + after.children_system - before.children_user - before.children_system

    own, peer = (min(processor_time(output) for _ in range(3)) for output in ('"$1"/a-%d.png', '- | "$1"/peer 1024 768'))
    yield "exporting PNGs, processor time over that with libpng", own / peer, "<=", 0.9


def memory(work):
    """No two frames are alike, and each needs a new blur, a new path and a new surface."""
    drift = lambda key, start, end: [{"type": "CABasicAnimation", "keyPath": key, "duration": 200, "fromValue": start, "toValue": end}]
    dot = layer(60, 60, 20, 20, backgroundColor="#00f")
    (work / "churn.json").write_text(json.dumps(layer(400, 300, 200, 150, sublayers=[
        layer(100, 100, 100, 100, backgroundColor="#fff", shadowOpacity=1, animations=drift("shadowRadius", 4, 30)),
        layer(100, 100, 250, 100, type="CAShapeLayer", path="M0 0 L100 20 L30 100", strokeColor="#f00", animations=drift("lineWidth", 1, 20)),
        layer(100, 100, 200, 220, backgroundColor="#0f0", opacity=0.5, sublayers=[dot], animations=drift("transform.rotation.z", 0, 100))])))
    short, long = (peak_megabytes(render(work / "churn.json")(frames)) for frames in (1000, 10_000))
    yield f"peak memory after 10,000 frames ({long:.0f} MB) over 1,000", long / short, "<=", 1.05


if __name__ == "__main__":
    QUIRE, held = sys.argv[1], True
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder))
        for benchmark in (scenes, others, scaling, start, sky, inspector, export, png, memory):
            if sys.argv[2:] and benchmark.__name__ not in sys.argv[2:]:
                continue
            for name, value, relation, target in benchmark(Path(folder)):
                met = value >= target if relation == ">=" else value <= target
                held &= met
                print(f"{'ok  ' if met else 'MISS'} {name:66} {value:7.2f}  (target {relation} {target})", flush=True)
    sys.exit(not held)
