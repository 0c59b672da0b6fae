"""The JSON that the server sends, as types. `openapi.yaml` says what each field means.

A newer server may send more fields, and names of kinds that are not known today.
"""

from typing import Literal, TypedDict

Status = Literal["playing", "game_over", "victory", "timed_out"]
Stop = Literal[
    "arrived",
    "explored",
    "damage",
    "monster",
    "find",
    "limit",
    "ended",
    "done",
    "lost",
    "intent",
    "condition",
    "hurt",
    "refused",
]
Detail = Literal["full", "brief"]


# Python 3.10 has no NotRequired, so a type with optional fields inherits those that are required.
class _Action(TypedDict):
    type: str


class Action(_Action, total=False):
    direction: str
    spell: str
    feature: str
    item: int | str
    """A backpack slot, or a kind of item."""
    slot: str
    length: str
    talent: str
    target: int
    x: int
    y: int
    to: str


class Dice(TypedDict):
    count: int
    sides: int
    bonus: int


class AbilityScore(TypedDict):
    score: int
    modifier: int


class Condition(TypedDict):
    kind: str
    turns: int


class Feature(TypedDict):
    kind: str
    left: int
    max: int
    passive: bool


class Spell(TypedDict):
    kind: str
    level: int


class SpellSlots(TypedDict):
    level: int
    left: int
    max: int


class _Item(TypedDict):
    kind: str
    name: str
    category: str
    bonus: int


class Item(_Item, total=False):
    corrosion: int


class BackpackItem(Item):
    item: int


class Point(TypedDict):
    x: int
    y: int


class FloorItem(Item, Point, total=False):
    amount: int
    price: int


# `class` is a keyword, so a type with that field inherits it.
_WithClass = TypedDict("_WithClass", {"class": str})


class _Talents(TypedDict, total=False):
    """From rules 2."""

    talents: list[str]
    talent_offer: list[str]


class Player(_WithClass, Point, _Talents):
    name: str
    level: int
    xp: int
    xp_level: int
    xp_next: int | None
    hp: int
    max_hp: int
    ac: int
    facing: Literal["north", "east", "south", "west"]
    gold: int
    gold_found: int
    keys: int
    rations: int
    hit_dice: int
    monsters_slain: int
    monsters_seen: int
    abilities: dict[str, AbilityScore]
    saves: dict[str, int]
    proficiency: int
    attack_bonus: int
    damage: Dice
    attacks: int
    range: int
    spell_attack: int
    spell_dc: int
    stealth: int
    perception: int
    conditions: list[Condition]
    features: list[Feature]
    spells: list[Spell]
    spell_slots: list[SpellSlots]
    equipment: dict[str, Item | None]
    backpack: list[BackpackItem]


class Terrain(Point):
    rows: list[str]


class Trap(Point):
    kind: str


class Map(TypedDict):
    explored: Terrain
    visible: Terrain
    traps: list[Trap]
    sensed: list[Point]


class MonsterCondition(TypedDict):
    kind: str


class Intent(TypedDict):
    kind: str
    tiles: list[Point]


class _Threat(TypedDict, total=False):
    """From rules 2."""

    champion: str | None
    intent: Intent | None


class Monster(Point, _Threat):
    id: int
    kind: str
    name: str
    ahead: int
    right: int
    health: Literal["unhurt", "wounded", "badly_wounded", "near_death"]
    aware: bool
    conditions: list[MonsterCondition]


class SetPiece(Point):
    kind: str
    name: str
    risk: str
    prize: str
    cost: int
    gain: int
    item: Item | None
    guard: str | None
    champion: str | None


class Interaction(Point):
    kind: str
    name: str


class _Entry(TypedDict):
    seq: int
    turn: int
    type: str
    tone: str
    text: str


class Entry(_Entry, total=False):
    actor: int | None
    actor_kind: str
    target: int | None
    target_kind: str
    side: str
    roll: int
    bonus: int
    ac: int
    dc: int
    edge: str
    outcome: str
    ability: str
    damage: int
    damage_type: str
    excess: int
    healed: int
    amount: int
    spell: str
    feature: str
    condition: str
    trap: str
    tag: str
    item_kind: str
    item_bonus: int
    talent: str
    intent: str
    set_piece: str
    x: int
    y: int
    dice: list[int]


class Cause(TypedDict):
    kind: str
    text: str


class Summary(TypedDict):
    floor: int
    monsters_slain: int
    turns: int
    gold: int
    level: int
    score: int
    cause: Cause


class _Floors(TypedDict, total=False):
    """From rules 2."""

    first_floor: int
    last_floor: int


class _SetPieces(TypedDict, total=False):
    """From rules 2."""

    set_pieces: list[SetPiece]


class State(_Floors, _SetPieces):
    status: Status
    turn: int
    max_turns: int
    floor: int
    theme: str
    score: int
    seed: str | None
    """Like `dice_seed`, None while the game is sealed."""
    dice_seed: str | None
    rules: int
    player: Player
    map: Map
    monsters: list[Monster]
    items: list[FloorItem]
    interaction: Interaction | None
    legal_actions: list[Action]
    log: list[Entry]
    summary: Summary | None


Origin = Literal["new", "sealed", "fork", "import"]


class Refusal(TypedDict):
    code: str
    message: str


class _Reply(TypedDict):
    id: str
    events: list[Entry]
    state: State


class Reply(_Reply, total=False):
    origin: Origin | None
    stopped: Stop
    played: int
    refusal: Refusal
    note: str
    """Only in a stream."""


class Reseed(TypedDict):
    turn: int
    dice_seed: str


class Replay(_WithClass, _Floors):
    format: int
    rules: int
    name: str
    seed: str
    dice_seed: str
    max_turns: int
    actions: list[str]
    reseeds: list[Reseed]
    checksum: str


class _Owned(TypedDict, total=False):
    owner: str


class Listing(_WithClass, _Owned):
    id: str
    name: str
    level: int
    floor: int
    turn: int
    score: int
    status: Status
    rules: int
    created_at: str
    origin: Origin | None
    scorecard: str | None
    cause: str | None


class Frame(TypedDict):
    turn: int
    action: str | None
    note: str | None
    events: list[Entry]
    state: State


class Terms(TypedDict):
    name: str
    rules: int
    classes: list[str]
    games_per_class: int
    first_floor: int
    last_floor: int
    max_turns: int
    hours: float


class Challenge(Terms):
    description: str


class ClassResult(TypedDict):
    games: int
    wins: int
    mean_score: float
    score_interval: list[float] | None
    mean_floor: float


class Result(ClassResult):
    by_class: dict[str, ClassResult]


class ScoredGame(_WithClass):
    id: str
    status: Status
    turn: int
    floor: int
    score: int


class ScorecardListing(TypedDict):
    id: str
    challenge: str
    agent: str
    owner: str
    attempt: int
    status: Literal["open", "closed"]
    created_at: str
    closed_at: str | None
    deadline: str
    terms: Terms
    result: Result


class Scorecard(ScorecardListing):
    games: list[ScoredGame]


class LeaderboardEntry(TypedDict):
    rank: int
    owner: str
    agent: str
    attempts: int
    scorecards: list[str]
    result: Result
