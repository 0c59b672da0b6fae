# From a reply, the actions worth trying, best first. The last is always legal. None after the end.

def size: if . < 0 then -. else . end;
def distance: (.ahead | size) + (.right | size);

def face:
  if .ahead > 0 then "attack"
  elif .right > 0 then "turn right"
  elif .right < 0 then "turn left"
  else "turn around" end;

def approach:
  if .ahead > 0 then "move forward" else empty end,
  if .right > 0 then "move right" elif .right < 0 then "move left" else empty end;

def commands:
  (.player.hp * 2 < .player.max_hp) as $hurt
  | (.monsters | min_by(distance)) as $foe
  | if $hurt then
      "feature second_wind",
      (.player.backpack[] | select(.kind | test("healing")) | "use \(.item)"),
      if $foe == null then "rest short", "rest long" else empty end
    else empty end,
    if $foe != null and ($foe | distance) == 1 then $foe | face else empty end,
    if .interaction.kind == "descend" then "interact" else empty end,
    if any(.map.explored.rows[]; contains(">")) then "travel stairs" else "explore" end,
    if $foe != null then $foe | approach else "explore" end;

.state
| select(.status == "playing")
| . as $state
# Now and then it skips its plans, so that no circle of them lasts for ever.
| (select(.turn % 41 != 40) | {command: commands}),
  ([.legal_actions[] | select(.type | IN("move", "turn", "wait"))]
    | .[($state.turn * $state.turn / 7 | floor) % length])
| tojson
