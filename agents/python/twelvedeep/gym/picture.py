"""A record as a picture from above: the whole known floor, or under rules 1 the window."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from twelvedeep.gym.episodes import Episodes
from twelvedeep.gym.layout import Layout

Color = tuple[int, int, int]

TILE = 12
BAR_HEIGHT = 16

_Y, _X = np.mgrid[:TILE, :TILE] - (TILE - 1) / 2
_BLOCK = np.maximum(abs(_X), abs(_Y)) < 5
_BOX = (abs(_X) < 5) & (abs(_Y) < 3)
_DISC = np.hypot(_X, _Y) < 5
_DIAMOND = abs(_X) + abs(_Y) <= 4
_CROSS = _BLOCK & (abs(abs(_X) - abs(_Y)) < 1)
_FRAME = _BLOCK & (np.maximum(abs(_X), abs(_Y)) > 3)
_ARROW = _BLOCK & (2 * abs(_X) <= _Y + 6)

_FLOOR: Color = (74, 70, 66)
_GROUNDS: dict[str, Color] = {"unknown": (8, 8, 12), "wall": (150, 144, 134)}
_FIXTURES: dict[str, tuple[NDArray[np.bool_], Color]] = {
    "closed_door": (_BLOCK, (176, 120, 60)),
    "open_door": (_FRAME, (176, 120, 60)),
    "locked_door": (_BLOCK, (240, 200, 70)),
    "entrance": (_FRAME, (130, 150, 170)),
    "stairs": (_ARROW[::-1], (110, 235, 130)),
    "trap": (_CROSS, (235, 120, 235)),
    "closed_chest": (_BOX, (200, 140, 60)),
    "locked_chest": (_BOX, (240, 200, 70)),
    "open_chest": (_BOX, (110, 90, 66)),
    "fountain": (_DISC, (80, 160, 245)),
    "dry_fountain": (_DISC, (100, 108, 120)),
    "set_piece": (_BLOCK & ~_DIAMOND, (175, 130, 250)),
}
_THINGS: dict[str, tuple[NDArray[np.bool_], Color]] = {
    "sensed": (_DIAMOND, (175, 130, 250)),
    "item": (_DIAMOND, (250, 225, 110)),
    "ware": (_DIAMOND, (110, 225, 225)),
    "trap": _FIXTURES["trap"],
    "monster": (_DISC, (245, 80, 70)),
}
_THREAT: Color = (150, 40, 30)


def _stamps(layout: Layout) -> NDArray[np.uint8]:
    """Give a tile's pixels for each value of `terrain`."""
    stamps = np.empty((len(layout.values["terrain"]), TILE, TILE, 3), np.uint8)
    for stamp, name in zip(stamps, layout.values["terrain"], strict=True):
        stamp[:] = _GROUNDS.get(name, _FLOOR)
        if name in _FIXTURES:
            stamp[_FIXTURES[name][0]] = _FIXTURES[name][1]
    return stamps


def _layers(layout: Layout, record: np.void, hero: dict[str, int]) -> dict[str, NDArray[Any]]:
    """Give the terrain, and where each thing is, with north up."""

    def turned(name: str) -> NDArray[Any]:
        return np.rot90(record[name], -hero["facing"])

    if "floor_terrain" not in layout.values:
        here = np.zeros_like(record["visible"])
        here[len(here) // 2, len(here) // 2] = 1
        layers = {name: turned(name) for name in ("terrain", "visible")}
        return layers | {
            "item": turned("item_kind"),
            "monster": turned("monster_kind"),
            "hero": here,
        }
    height, width = record["floor_terrain"].shape
    layers = {"terrain": record["floor_terrain"]}
    for name in ("visible", "threat"):
        side = len(record[name])
        wide = np.zeros((height + side, width + side), np.uint8)
        wide[hero["y"] :, hero["x"] :][:side, :side] = turned(name)
        layers[name] = wide[side // 2 :, side // 2 :][:height, :width]
    things = enumerate(layout.values["floor_things"])
    return layers | {name: record["floor_things"] == value for value, name in things}


def _paint(tiles: NDArray[np.uint8], where: Any, shape: NDArray[np.bool_], color: Color) -> None:
    for y, x in np.argwhere(where):
        tiles[y, x][shape] = color


def draw(layout: Layout, record: np.void) -> NDArray[np.uint8]:
    """Give rows of RGB pixels. What is out of sight is dim, and the bar below is the hero's HP."""
    hero = dict(zip(layout.labels["hero"], record["hero"].tolist(), strict=True))
    layers = _layers(layout, record, hero)
    tiles = _stamps(layout)[layers["terrain"]]
    _paint(tiles, layers.get("threat", []), np.ones_like(_BLOCK), _THREAT)
    for name, (shape, color) in _THINGS.items():
        _paint(tiles, layers.get(name, []), shape, color)
    tiles[layers["visible"] == 0] //= 2
    _paint(tiles, layers["hero"], np.rot90(_ARROW, -hero["facing"]), (255, 255, 255))
    height, width = TILE * np.array(tiles.shape[:2])
    bar = np.full((BAR_HEIGHT, width, 3), 24, np.uint8)
    bar[4:-4, : width * max(hero["hp"], 0) // hero["max_hp"]] = (210, 60, 60)
    return np.concatenate([tiles.swapaxes(1, 2).reshape(height, width, 3), bar])


def render(episodes: Episodes, index: int, mode: str) -> str | NDArray[np.uint8]:
    """Give a game's text view for "ansi", and otherwise its picture."""
    game = episodes.game(index)
    return game.text() if mode == "ansi" else draw(episodes.layout, episodes.records[index])
