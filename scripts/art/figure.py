"""Draws one person in one pose: jointed limbs, cel-shaded and outlined, under a stamped head."""

from dataclasses import dataclass

import numpy as np

from . import stamps
from .paint import TAU, Array, Point, blur, capsule, centres, grow, polygon, rgba, shift, unit

HEIGHT = 48
INK = rgba("2a1b33")
LEATHER = "a8683f"
LIGHT, BASE, SHADOW, LINE = range(4)


@dataclass(frozen=True)
class Look:
    head: tuple[str, ...]
    skin: str
    hair: str
    shirt: str
    legs: str
    trim: str
    hat: str = "ffffff"
    girth: float = 4.2
    hem: float = 2  # How far the shirt hangs below the hips; 8 makes a dress.
    leg_length: float = 11
    apron: bool = False
    sleeves: str = ""  # The shirt's colour, unless given.
    traveller: bool = False  # Has a scarf, a pack and a lantern.


@dataclass(frozen=True)
class Pose:
    phase: float
    feet: tuple[Point, Point]  # Near and far: pixels ahead of the hips and above the ground.
    hands: tuple[Point, Point]  # Pixels ahead of and below the shoulder.
    crouch: float = 0
    lean: int = 0
    wind: float = 0.5
    blink: bool = False


def tones(code: str) -> Array:
    """Warm light, the colour itself, cool shadow and line."""
    base = rgba(code)
    shadow = base * (0.76, 0.68, 0.78, 1) + (4, 2, 12, 0)
    return np.array([base + (rgba("fff8dc") - base) * 0.42, base, shadow, (shadow + 1.2 * INK) / 2.2])


def bend(root: Point, tip: Point, length: float, side: int) -> Point:
    """Where the knee or elbow lies."""
    dx, dy = tip[0] - root[0], tip[1] - root[1]
    span = np.hypot(dx, dy)
    out = side * np.sqrt(max(length**2 - span**2, 0)) / 2 / span
    return root[0] + dx / 2 + dy * out, root[1] + dy / 2 - dx * out


class Figure:
    def __init__(self, width: int, look: Look, pose: Pose) -> None:
        self.x, self.y = centres(width, HEIGHT)
        self.color = np.zeros((HEIGHT, width, 4))
        self.emission = np.zeros((HEIGHT, width, 4))
        self.normal = np.zeros((HEIGHT, width, 3)) + (0, 0, 1)
        self.look, self.pose = look, pose
        self.hip = (width / 2, HEIGHT - 2 - look.leg_length + round(pose.crouch))
        self.neck = (self.hip[0] + pose.lean, self.hip[1] - 10)

        far_hand = self.arm(1)
        self.leg(1)
        self.leg(0)
        if look.traveller:
            self.scarf_tail()
            self.pack()
        self.torso()
        self.stamp((stamps.BLINK if pose.blink else stamps.FACE, *look.head), self.neck, (-10, -18))
        if look.traveller:
            x, y = self.neck
            self.part(capsule(self.x, self.y, (x - 3, y + 0.2), (x + 3, y + 1), 1.6), look.trim)
            self.stamp((stamps.LANTERN,), far_hand, (-2 + round(0.6 * np.sin(TAU * pose.phase)), 2))
        self.arm(0)
        self.outline()

    def cover(self, mask: Array, roundness: float, line: Array | None) -> Array:
        """Rounds a new part's normals and draws its line over what lies behind."""
        dy, dx = np.gradient(blur(mask * 1.0, roundness, roundness))
        normal = unit(np.dstack([-dx, dy, np.full(mask.shape, 0.3 / roundness)]))
        self.normal[mask] = normal[mask]
        self.emission[grow(mask)] = 0
        if line is not None:
            self.color[grow(mask) & (self.color[..., 3] > 0)] = line
        return normal

    def part(self, mask: Array, code: str, far: bool = False, lined: bool = True, size: float = 1.2) -> None:
        ramp = tones(code)
        normal = self.cover(mask, size, ramp[LINE] if lined else None)
        light = normal[..., 0] * 0.75 + normal[..., 1] * 0.65
        tone = np.where(light > 0.45, LIGHT, np.where(light < -0.3, SHADOW, BASE))
        self.color[mask] = ramp[np.minimum(tone + far, SHADOW)][mask]

    def stamp(self, layers: tuple[str, ...], anchor: Point, offset: tuple[int, int]) -> None:
        look = self.look
        inks = {"e": INK, "b": (rgba(look.skin) + rgba("f0606a")) / 2, "u": rgba("a8454f")}
        materials = (look.skin, look.hair, look.hat, look.trim, "b9c2d4", "ffc850")
        for letters, code in zip(("1sS", "2hH", "3cC", "4tT", "5mM", "6fF"), materials, strict=True):
            inks.update(zip(letters, tones(code), strict=False))
        inks.update(zip("6fF", map(rgba, ("fffbe0", "ffd860", "f59a38")), strict=True))
        picture, glows = np.zeros_like(self.color), np.zeros(self.x.shape, bool)
        for layer in layers:
            for y, row in enumerate(layer.split(), int(anchor[1]) + offset[1]):
                for x, letter in enumerate(row, int(anchor[0]) + offset[0]):
                    if letter != ".":
                        picture[y, x], glows[y, x] = inks[letter], letter in "6fF"
        mask = picture[..., 3] > 0
        self.cover(mask, 2.4, INK)
        self.color[mask] = picture[mask]
        self.emission[glows] = picture[glows]

    def leg(self, far: int) -> None:
        ahead, lift = self.pose.feet[far]
        hip = (self.hip[0] + (1 if far else -1), self.hip[1])
        ankle = (round(hip[0] + ahead), HEIGHT - 3 - round(lift))
        knee = bend(hip, ankle, self.look.leg_length - 0.6, 1)
        thigh = capsule(self.x, self.y, hip, knee, 2.2, 1.8)
        self.part(thigh | capsule(self.x, self.y, knee, ankle, 1.7), self.look.legs, bool(far))
        cuff = (0.45 * knee[0] + 0.55 * ankle[0], 0.45 * knee[1] + 0.55 * ankle[1])
        tilt = np.clip(-ahead * 0.13 * lift, -0.5, 1.0) if lift >= 1 else 0
        toe = (ankle[0] + 2.8 * np.cos(tilt), ankle[1] + 0.6 + 2.4 * np.sin(tilt))
        boot = capsule(self.x, self.y, cuff, ankle, 1.9)
        boot |= capsule(self.x, self.y, (ankle[0], ankle[1] + 0.5), toe, 1.6, 1.4)
        self.part(boot & (self.y < HEIGHT - 1), LEATHER, bool(far), lined=False)

    def arm(self, far: int) -> Point:
        shoulder = (self.neck[0] + (2 if far else -1.5), self.neck[1] + 3.5)
        ahead, below = self.pose.hands[far]
        hand = (np.floor(shoulder[0] + ahead) + 0.5, np.floor(shoulder[1] + below) + 0.5)
        elbow = bend(shoulder, hand, 7.4, -1)
        sleeve = capsule(self.x, self.y, shoulder, elbow, 1.8, 1.5)
        sleeve |= capsule(self.x, self.y, elbow, hand, 1.5)
        self.part(sleeve, self.look.sleeves or self.look.shirt, bool(far))
        self.part(capsule(self.x, self.y, hand, hand, 1.6), self.look.skin, lined=False)
        return hand

    def torso(self) -> None:
        look, (x, y) = self.look, self.hip
        body = capsule(self.x, self.y, (self.neck[0], self.neck[1] + 3), (x, y - 3), 4, look.girth)
        sway = np.sin(2 * TAU * self.pose.phase) * self.pose.wind * look.hem / 5
        top, flare, hem = look.girth - 0.5, look.girth + 0.6 + look.hem * 0.3, y + look.hem
        skirt = [(x - top, y - 3), (x + top, y - 3), (x + flare + sway, hem), (x - flare + sway - 0.5, hem)]
        body = (body | polygon(self.x, self.y, skirt)) & (self.y < hem)
        self.part(body, look.shirt, size=2.2)
        if look.hem > 3:
            self.color[body & (self.y > hem - 1)] = tones(look.trim)[BASE]
        if look.apron:
            self.part(body & (self.x > x + 1) & (self.y > y - 6) & (self.y < hem - 1), "f6efe4", lined=False)
        belt = body & (abs(self.y - (y - 1.5)) < 0.6)
        self.color[belt] = tones(look.trim if look.hem > 3 else LEATHER)[SHADOW]
        self.color[belt & (abs(self.x - x - 3) < 1)] = rgba("ffd860")

    def pack(self) -> None:
        x, y = (
            self.neck[0] - 6,
            self.neck[1] + round(0.6 * self.pose.wind * np.cos(2 * TAU * self.pose.phase)),
        )
        self.part(capsule(self.x, self.y, (x, y + 5), (x - 0.5, y + 7), 3.3), "c98d52", size=1.8)
        self.part(capsule(self.x, self.y, (x - 2, y + 3.5), (x + 1, y + 3), 1.5), LEATHER)

    def scarf_tail(self) -> None:
        wind, (x, y) = self.pose.wind, self.neck
        along = np.linspace(0, 1, 7)
        flutter = np.sin(TAU * (0.9 * along - self.pose.phase * (2 if wind > 0.9 else 1)))
        xs = x - 3 - along * (10 + 5 * wind)
        ys = y + along**2 * 7 * (0.7 - wind) + flutter * along * 1.7
        links = [capsule(self.x, self.y, (xs[i], ys[i]), (xs[i + 1], ys[i + 1]), 1.3) for i in range(6)]
        self.part(np.any(links, 0), self.look.trim)

    def outline(self) -> None:
        """Each outline pixel takes a little of the colour, and the normal, of what it borders."""
        color, normal = self.color.copy(), self.normal.copy()
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            beside = shift(color, *step)
            edge = (beside[..., 3] > 0) & (color[..., 3] == 0)
            self.color[edge] = INK + np.round((beside[edge] - INK) / 90) * 14
            self.normal[edge] = shift(normal, *step)[edge]
