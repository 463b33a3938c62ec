-- The five zones. Most of the tuning is here.
--   speed    of the scroll, in pixels a tick
--   drill    the ship's speed in rock
--   bite     the hole that a shot makes
--   chip     the hole that a bullet makes; where the rock `grows`, it adds as much
--   route    the stretches of route.lua, in order
--   roster   the enemies of enemies.lua, which come in turn, one in `every` ticks
--   storm    what waits in a hall

local tunes = require("tunes")

local small = coinop.sprite("hole-small")
local medium = coinop.sprite("hole-medium", 3)
local large = coinop.sprite("hole-large", 3)

local zones = {
  {
    name = "THE OLD MINE", hint = "HOLD FIRE TO SHOOT AND DIG", art = "mine", tune = tunes.mine,
    rim = 0xffc46b, dust = {0xffc46b, 0xb85a1c, 0x6b3012},
    speed = 0.6, drill = 1.25, bite = small, chip = small,
    route = {"seam", "plug", "seam", "rubble", "gate", "hall", "plug", "seam", "gate", "hall"},
    roster = {"bats", "urchin", "urchin", "bats", "urchin"}, every = 150, storm = {"puffer"},
  },
  {
    name = "SPORE GROTTO", hint = "HERE THE ROCK GROWS", art = "grotto", tune = tunes.grotto,
    rim = 0xb0f58c, dust = {0xb0f58c, 0x45d160, 0x0e4436},
    speed = 0.6, drill = 1.25, bite = small, chip = medium, grows = true,
    route = {"rubble", "seam", "hall", "plug", "gate", "rubble", "hall", "seam", "plug", "gate",
             "seam", "hall"},
    roster = {"puffer", "bats", "urchin", "worm", "puffer", "urchin"}, every = 125,
    storm = {"spinner", "puffer"},
  },
  {
    name = "THE GLACIER", hint = "FAST, AND BRITTLE", art = "glacier", tune = tunes.glacier,
    rim = 0xb3f7ff, dust = {0xffffff, 0xb3f7ff, 0x2f57e0},
    speed = 1, drill = 1.6, bite = medium, chip = medium,
    route = {"seam", "plug", "rubble", "gate", "hall", "plug", "seam", "gate", "rubble", "plug",
             "hall", "gate", "seam", "plug", "gate", "rubble", "seam", "gate", "hall"},
    roster = {"prism", "bats", "urchin", "prism", "puffer", "bats"}, every = 105,
    storm = {"spinner", "prism"},
  },
  {
    name = "THE FORGE", hint = "COVER MELTS AWAY", art = "forge", tune = tunes.mine,
    rim = 0xf58f29, dust = {0xffe14a, 0xf58f29, 0x49578a},
    speed = 0.7, drill = 1.25, bite = small, chip = large,
    route = {"seam", "gate", "plug", "hall", "gate", "seam", "gate", "plug", "rubble", "hall",
             "gate", "plug", "seam", "gate", "hall"},
    roster = {"wisp", "urchin", "worm", "urchin", "wisp", "bats"}, every = 105,
    storm = {"spinner", "wisp"},
  },
  {
    name = "THE ABYSS", hint = "THE KING IS WAITING", art = "abyss", tune = tunes.abyss,
    rim = 0xb5d0ff, dust = {0xe3b0ff, 0x6b2fb0, 0x35185e},
    speed = 0.75, drill = 1.35, bite = small, chip = small,
    route = {"plug", "hall", "plug", "gate", "seam", "hall", "plug", "plug", "rubble", "gate",
             "hall", "plug", "seam", "gate", "plug", "hall"},
    roster = {"worm", "puffer", "prism", "urchin", "wisp", "bats", "spinner"}, every = 90,
    storm = {"spinner", "spinner", "puffer"},
  },
}

for number, zone in ipairs(zones) do
  zone.number = number
  zone.rock = coinop.sprite(zone.art .. "-rock")
  zone.dug = coinop.sprite(zone.art .. "-dug")
  zone.far = coinop.sprite(zone.art .. "-far")
end

return zones
