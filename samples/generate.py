"""Draws the samples' textures and meshes. Needs numpy and Pillow."""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

Array = NDArray[np.floating[Any]]
HERE = Path(__file__).parent
TAU = 2 * np.pi


def grid(width: int, height: int) -> tuple[Array, Array]:
    """The uv of each texel's centre, top row first."""
    u, v = np.meshgrid((np.arange(width) + 0.5) / width, 1 - (np.arange(height) + 0.5) / height)
    return u, v


def step(low: float, high: float, x: Array) -> Array:
    t = np.clip((x - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def mix(a: ArrayLike, b: ArrayLike, amount: Array) -> Array:
    return np.asarray(np.asarray(a) + np.subtract(b, a) * amount[..., None])


def noise(seed: int, size: int, falloff: float, longest: float = 2) -> Array:
    """Tiling noise from 0 to 1. A higher falloff is smoother; waves slower than `longest` a tile are weak."""
    frequency = np.hypot(*np.meshgrid(*[np.fft.fftfreq(size, 1 / size)] * 2))
    white = np.fft.fft2(np.random.default_rng(seed).normal(size=(size, size)))
    field = np.fft.ifft2(white / np.hypot(frequency, longest) ** falloff).real
    return np.asarray((field - field.min()) / np.ptp(field))


def stones() -> tuple[Array, Array]:
    """The colour and the height of cobbles."""
    u, v = grid(384, 384)
    random = np.random.default_rng(4)
    centres = (np.indices((5, 5)).reshape(2, -1).T + random.uniform(0.15, 0.85, (25, 2))) / 5
    offsets = (np.stack([u, v], -1)[..., None, :] - centres + 0.5) % 1 - 0.5
    distances = np.linalg.norm(offsets, axis=-1)
    weights = np.exp(-70 * distances)
    inside = weights.max(-1) / weights.sum(-1)
    grain = noise(5, 384, 1.3)
    height = step(0.45, 1.0, inside) * 0.8 + grain * 0.2
    tints = mix([0.5, 0.52, 0.58], [0.82, 0.72, 0.6], random.uniform(size=25))[distances.argmin(-1)]
    return mix([0.16, 0.14, 0.13], tints * (0.65 + 0.6 * grain[..., None]), step(0.52, 0.72, inside)), height


def moss() -> Array:
    return mix([0.08, 0.22, 0.05], [0.58, 0.74, 0.2], step(0.2, 0.85, noise(6, 256, 0.9)))


def tiles() -> Array:
    u, v = grid(384, 384)
    x, y = abs(u - 0.5), abs(v - 0.5)
    star = np.minimum(np.maximum(x, y), (x + y) / np.sqrt(2))
    corner = 1 - x - y
    color = mix([0.05, 0.5, 0.58], [0.9, 0.36, 0.22], step(0.205, 0.2, corner))
    cream, navy, gold = [0.96, 0.92, 0.82], [0.08, 0.17, 0.42], [0.98, 0.72, 0.2]
    for size, paint in [(0.33, cream), (0.3, navy), (0.2, cream), (0.175, gold), (0.07, navy)]:
        color = mix(color, paint, step(size + 0.002, size - 0.002, star))
    color = mix(color, cream, step(0.02, 0.015, abs(corner - 0.215)))
    return mix(color, [0.2, 0.18, 0.17], step(0.49, 0.497, np.maximum(x, y)))


def streaks() -> Array:
    u, v = grid(256, 256)
    random = np.random.default_rng(3)
    lane = (v * 12).astype(int)
    trail = ((u + random.uniform(size=12)[lane]) % 1 / random.uniform(0.5, 0.95, 12)[lane]).clip(0, 1.02)
    light = trail**1.3 * step(1.02, 0.99, trail) * step(0.5, 0.15, abs(v * 12 % 1 - 0.5))
    hues = np.array([[0.1, 0.8, 1], [1, 0.2, 0.7], [0.45, 0.35, 1], [1, 0.6, 0.15]])[lane % 4]
    return np.asarray(hues * light[..., None] * 1.4 + light[..., None] ** 6 * 0.7)


def flame() -> Array:
    u, v = grid(128, 128)
    width = 0.5 * np.sqrt((v - 0.04).clip(0, 0.3) / 0.3) * (1.02 - v) ** 0.7 + 1e-4
    return step(1.2, 0, abs(u - 0.5) / width) * step(0.02, 0.2, v) * (1 - v) ** 0.8


def continents() -> Array:
    _, v = grid(256, 256)
    return step(0.5, 0.53, noise(11, 256, 1.9, 3) * step(0.5, 0.36, abs(v - 0.5)))


def dial() -> Array:
    """Three rings of ornament, one to a channel."""
    u, v = grid(512, 512)
    radius, angle = np.hypot(u - 0.5, v - 0.5) * 2, np.arctan2(v - 0.5, u - 0.5)

    def lines(*distances: Array) -> Array:
        return step(0.009, 0.003, np.min(np.abs(distances), axis=0))

    def arc(count: int) -> Array:
        return np.asarray((angle + TAU / count / 2) % (TAU / count) - TAU / count / 2)

    def beads(count: int, orbit: float, size: float) -> Array:
        return np.asarray(np.hypot(radius * np.cos(arc(count)) - orbit, radius * np.sin(arc(count))) - size)

    ticks = lines(arc(72) * radius) * (abs(radius - 0.9) < 0.02)
    outer = lines(radius - 0.95, radius - 0.92, radius - 0.76, beads(12, 0.82, 0.04), beads(12, 0.82, 0.008)) + ticks
    star = lines(*[radius * np.cos(angle + TAU * side / 7) - 0.443 for side in range(7)]) * (radius < 0.71)
    middle = np.maximum(star, lines(radius - 0.71))
    petals = lines(
        *[np.hypot(u - 0.5 - 0.09 * np.cos(a), v - 0.5 - 0.09 * np.sin(a)) * 2 - 0.18 for a in np.arange(6) * TAU / 6]
    )
    return np.stack([outer, middle, np.maximum(petals, lines(radius - 0.39))], -1)


def flag() -> Array:
    """The left edge is the pole's colour."""
    u, v = grid(480, 320)
    color = mix([0.98, 0.5, 0.25], [0.8, 0.16, 0.3], step(0.3, 1, v))
    color = mix(color, [1, 0.88, 0.5], step(0.243, 0.237, np.hypot((u - 0.5) * 1.5, v - 0.5)))
    for level, paint in [
        (0.4, [0.97, 0.95, 0.9]),
        (0.37, [0.1, 0.55, 0.68]),
        (0.25, [0.07, 0.36, 0.58]),
        (0.13, [0.06, 0.2, 0.42]),
    ]:
        color = mix(color, paint, step(0.003, -0.003, v - level - 0.025 * np.sin(u * TAU * 4 + round(level * 8) * 2)))
    return mix(color, [0.85, 0.84, 0.8], step(0.022, 0.02, u))


def studio() -> Array:
    """A panorama of a dusk sky with three lamps."""
    u, v = grid(512, 256)
    color = mix([1, 0.82, 0.62], [0.24, 0.42, 0.75], step(0.48, 0.75, v))
    color = mix(color, mix([0.08, 0.08, 0.1], [0.32, 0.27, 0.26], step(0.15, 0.5, v)), step(0.5, 0.48, v))
    for across, up, wide in [(0.15, 0.72, 0.07), (0.55, 0.68, 0.04), (0.8, 0.76, 0.09)]:
        color = mix(color, [1, 1, 1], step(wide + 0.01, wide, abs(u - across)) * step(0.08, 0.06, abs(v - up)))
    return color


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def lattice(columns: int, rows: int) -> tuple[Array, Array]:
    u, v = np.meshgrid(np.linspace(0, 1, columns + 1), np.linspace(0, 1, rows + 1))
    return u, v


def knot() -> list[Array]:
    """A tube along a trefoil. A patch of a mesh is a grid of (position, normal, uv)."""
    u, v = lattice(150, 20)

    def path(t: Array) -> Array:
        return np.stack([2 * np.sin(2 * t) - np.sin(t), 2 * np.cos(2 * t) + np.cos(t), 1.15 * np.sin(3 * t)], -1) / 7

    before, centre, after = (path(u * TAU + shift) for shift in (-0.01, 0, 0.01))
    side = unit(np.cross(after - before, [0, 0, 1]))
    up = unit(np.cross(side, after - before))
    normal = up * np.sin(v * TAU)[..., None] + side * np.cos(v * TAU)[..., None]
    return [np.dstack([centre + normal * 0.088, normal, u, v])]


def ring() -> list[Array]:
    u, v = lattice(64, 12)
    outward = np.dstack([np.sin(u * TAU), np.cos(u * TAU), u * 0])
    normal = outward * np.cos(v * TAU)[..., None] - np.dstack([u * 0, u * 0, np.sin(v * TAU)])
    return [np.dstack([outward * 0.5 + normal * 0.04, normal, u, v])]


def banner() -> list[Array]:
    """A cloth, and a pole whose u is 0."""
    u, v = lattice(48, 24)
    zero = np.zeros_like(u)
    cloth = np.dstack([u * -1.5, v, zero, zero, zero, zero - 1, u, 1 - v])
    u, v = lattice(12, 16)
    knob = np.maximum(v * 16 - 1, 0) / 15 * 2.7 - 2.7 + np.pi / 2
    radius, y = 0.045 * np.cos(knob), np.where(v == 0, -1.5, 1.07 + 0.045 * np.sin(knob))
    lean = np.where(v < 0.1, 0, knob)
    x, z = np.cos(u * TAU), -np.sin(u * TAU)
    return [cloth, np.dstack([x * radius, y, z * radius, x * np.cos(lean), np.sin(lean), z * np.cos(lean), u * 0, v])]


def save_mesh(name: str, patches: list[Array]) -> None:
    vertices = np.concatenate([patch.reshape(-1, 8) for patch in patches]).astype("<f4")
    faces, start = [], 0
    for patch in patches:
        ids = start + np.arange(patch.size // 8).reshape(patch.shape[:2])
        faces.append(
            np.dstack([ids[:-1, :-1], ids[:-1, 1:], ids[1:, 1:], ids[:-1, :-1], ids[1:, 1:], ids[1:, :-1]]).ravel()
        )
        start += ids.size
    indices = np.concatenate(faces).astype("<u2")
    data = vertices.tobytes() + indices.tobytes()
    column = {"bufferView": 0, "componentType": 5126, "count": len(vertices)}
    bounds = {"min": vertices[:, :3].min(0).tolist(), "max": vertices[:, :3].max(0).tolist()}
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}, "indices": 3}]}],
        "buffers": [{"byteLength": len(data)}],
        "bufferViews": [
            {"buffer": 0, "byteLength": vertices.nbytes, "byteStride": 32},
            {"buffer": 0, "byteOffset": vertices.nbytes, "byteLength": indices.nbytes},
        ],
        "accessors": [
            {**column, **bounds, "type": "VEC3"},
            {**column, "type": "VEC3", "byteOffset": 12},
            {**column, "type": "VEC2", "byteOffset": 24},
            {"bufferView": 1, "componentType": 5123, "count": len(indices), "type": "SCALAR"},
        ],
    }
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN\0") + data
    (HERE / "meshes" / name).write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def save_texture(name: str, texels: Array) -> None:
    image = Image.fromarray((texels.clip(0, 1) * 255).round().astype(np.uint8))
    image.save(HERE / "textures" / name, optimize=True, quality=88)


def normal_map(height: Array, depth: float) -> Array:
    across, down = (np.roll(height, 1, axis) - np.roll(height, -1, axis) for axis in (1, 0))
    return np.asarray(unit(np.dstack([across * depth, -down * depth, np.ones_like(height)])) / 2 + 0.5)


def main() -> None:
    cobbles, height = stones()
    textures = {
        "continents.png": continents(),
        "dial.png": dial(),
        "flag.png": flag(),
        "flame.png": flame(),
        "moss.jpg": moss(),
        "noise.png": noise(1, 256, 2.3, 4),
        "ripples.jpg": normal_map(noise(2, 256, 3, 6), 9),
        "stones.jpg": cobbles,
        "stones-normal.jpg": normal_map(height, 7),
        "streaks.png": streaks(),
        "studio.jpg": studio(),
        "tiles.png": tiles(),
    }
    for name, texels in textures.items():
        save_texture(name, texels)
    save_mesh("knot.glb", knot())
    save_mesh("ring.glb", ring())
    save_mesh("banner.glb", banner())


if __name__ == "__main__":
    main()
