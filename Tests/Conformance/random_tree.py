"""Grows still scene files from the features that oracle.py can cast rays through. One seed always gives the same scene.

It keeps to what Core Animation defines. So a layer with a shadow is not faded or clipped, where the ray caster reads the
rules another way than Apple's pictures do, and has no tilted siblings, among which the order of shadows is unknown.
"""
import math
import random

import numpy as np
from PIL import Image

from oracle import IDENTITY, perspective, rotate, scale

WIDTH, HEIGHT = 240, 180


def write_pictures(folder):
    """Two smooth pictures, so that the filter has little say: one opaque, and one that fades out."""
    y, x = np.mgrid[0:24, 0:32] / 32
    waves = np.dstack([np.sin(5 * x), np.cos(4 * y), np.sin(3 * (x + y))]) * 110 + 128
    Image.fromarray(waves.astype(np.uint8)).save(folder / "opaque.png")
    alpha = 255 * np.clip(1.2 - 2.4 * np.hypot(x - 0.5, y - 0.375), 0, 1)
    Image.fromarray(np.dstack([waves, alpha]).astype(np.uint8)).save(folder / "fading.png")


class Grower:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.number = self.random.uniform

    def chance(self, probability):
        return self.random.random() < probability

    def color(self):
        return [self.number(0, 1) for _ in range(3)] + [self.number(0.3, 0.9) if self.chance(0.3) else 1]

    def star(self, width, height):
        start = self.number(0, 1)
        angles = [start + 0.8 * math.pi * point for point in range(5)]
        return "M" + " L".join(f"{width * (1 + math.cos(a)) / 2:.3f} {height * (1 + math.sin(a)) / 2:.3f}" for a in angles) + " Z"

    def scene(self):
        root = {"bounds": [0, 0, WIDTH, HEIGHT]}
        if self.chance(0.8):
            root["backgroundColor"] = self.color()[:3] + [1]
        return root | self.children(WIDTH, HEIGHT, depth=0, count=self.random.randint(3, 6), tilts=self.chance(0.6))

    def children(self, width, height, depth, count, tilts):
        keys = {"sublayers": [self.layer(width, height, depth, tilts) for _ in range(count)]}
        if tilts and self.chance(0.6):
            keys["sublayerTransform"] = perspective(max(width, height) * self.number(1, 4)).ravel().tolist()
        return keys

    def layer(self, parent_width, parent_height, depth, tilts):
        width, height = parent_width * self.number(0.3, 0.9), parent_height * self.number(0.3, 0.9)
        frame = [parent_width * self.number(-0.1, 0.6), parent_height * self.number(-0.1, 0.6), width, height]
        if self.chance(0.3):
            frame = [round(number) for number in frame]
            width, height = frame[2:]
        keys = {"frame": frame} | self.pose(width, tilts)
        is_group = depth < 2 and self.chance(0.45)
        if is_group and tilts and self.chance(0.3):
            return keys | {"type": "CATransformLayer"} | self.children(width, height, depth + 1, self.random.randint(1, 3), True)
        keys |= self.look(width, height) | self.effects(width, height, casts=not tilts)
        if is_group:
            keys |= self.children(width, height, depth + 1, self.random.randint(1, 3), tilts and self.chance(0.6))
        return keys

    def pose(self, width, tilts):
        keys, matrix = {}, IDENTITY
        if self.chance(0.2):
            matrix = scale(self.number(0.7, 1.3), self.number(0.7, 1.3))
        if tilts and self.chance(0.6):
            matrix = matrix @ rotate(math.radians(self.number(-60, 60)), *(self.number(-1, 1) for _ in range(3)))
            if self.chance(0.3):
                matrix = matrix @ perspective(width * self.number(2, 5))
        elif self.chance(0.4):
            matrix = matrix @ rotate(self.number(-math.pi, math.pi), 0, 0, 1)
        if matrix is not IDENTITY:
            keys["transform"] = matrix.ravel().tolist()
        if self.chance(0.2):
            keys["anchorPoint"] = [self.number(0, 1), self.number(0, 1)]
        if self.chance(0.25):
            keys["zPosition"] = self.number(-20, 20)
        return keys

    def look(self, width, height):
        kind = self.random.random()
        if kind < 0.15:
            keys = {"type": "CAShapeLayer", "path": self.star(width, height), "fillColor": self.color(),
                    "fillRule": self.random.choice(["nonZero", "evenOdd"])}
        elif kind < 0.4:
            keys = {"contents": self.random.choice(["opaque.png", "fading.png"]),
                    "contentsGravity": self.random.choice(["resize", "resize", "resizeAspect", "resizeAspectFill"])}
        else:
            keys = {"backgroundColor": self.color()}
        if self.chance(0.4):
            keys["cornerRadius"] = min(width, height) * self.number(0.05, 0.5)
        if self.chance(0.25):
            keys |= {"borderWidth": min(self.number(1.5, 6), min(width, height) / 3), "borderColor": self.color()}
        return keys

    def effects(self, width, height, casts):
        if casts and self.chance(0.25):
            keys = {"shadowOpacity": 0.7, "shadowRadius": self.number(1, 10), "shadowOffset": [self.number(-6, 6), self.number(-6, 6)]}
            return keys | ({"shadowPath": self.star(width, height)} if self.chance(0.4) else {})
        keys = {}
        if self.chance(0.25):
            keys["opacity"] = self.number(0.3, 0.9)
        if self.chance(0.25):
            keys["masksToBounds"] = True
        if self.chance(0.2):
            keys["mask"] = self.mask(width, height)
        return keys

    def mask(self, width, height):
        whole = {"frame": [0, 0, width, height]}
        return whole | self.random.choice([
            {"type": "CAShapeLayer", "path": self.star(width, height)},
            {"contents": "fading.png"},
            {"backgroundColor": self.color(), "cornerRadius": min(width, height) / 3},
            {"sublayers": [{"frame": [0, 0, width / 2, height], "backgroundColor": self.color()},
                           {"frame": [0, height / 3, width, height / 2], "backgroundColor": self.color()}]},
        ])


def grow(seed):
    return Grower(seed).scene()
