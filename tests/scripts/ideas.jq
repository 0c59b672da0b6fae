# From a reply, one line of the actions worth trying, best first, with tabs between them. The last is
# always legal. After the end, the line is empty.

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
      (.legal_actions[] | select(.feature == "second_wind") | "feature second_wind"),
      (.player.backpack[] | select(.kind | test("healing")) | "use \(.item)"),
      (.legal_actions[] | select(.type == "rest" and $foe == null) | "rest \(.length)")
    else empty end,
    if $foe != null and ($foe | distance) == 1 then $foe | face else empty end,
    if .interaction.kind == "descend" then "interact" else empty end,
    if $foe.aware then $foe | approach else empty end,
    if any(.map.explored.rows[]; contains(">")) then "travel stairs" else empty end,
    "explore",
    if $foe != null then $foe | approach else empty end;

# Now and then it skips its plans, so that no circle of them lasts for ever.
def actions:
  .turn as $turn
  | (select($turn % 41 != 40) | {command: commands}),
    (.legal_actions | map(select(.type | IN("move", "turn", "wait")))
      | .[($turn * $turn / 7 | floor) % length]);

[.state | select(.status == "playing") | actions | tojson] | join("\t")
