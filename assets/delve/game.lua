-- Dig through five zones of cave to the Deep King. This file has the order of things;
-- zones.lua has the tuning, and field.lua explains the u and v that every file uses.

local game = {title = "DELVE", tagline = "DIG DEEP. DODGE THE REST", level_name = "ZONE",
              portrait = true}

local bullets = require("bullets")
local cave = require("cave")
local effects = require("effects")
local enemies = require("enemies")
local field = require("field")
local guardian = require("guardian")
local loot = require("loot")
local panel = require("panel")
local route = require("route")
local score = require("score")
local ship = require("ship")
local sounds = require("sounds")
local tunes = require("tunes")
local zones = require("zones")

local DYING, TITLE, CHEER, FINALE, FADE = 80, 170, 250, 540, 30   -- ticks
local RUSH = 8   -- pixels a tick, while a zone is built in the dark
local LIFE_POINTS = 20000

game.help = {
  {coinop.sprite("ship", 3), "HOLD FIRE: SHOOT AND DIG"},
  {coinop.sprite("bullet", 3), "ONLY YOUR CORE CAN BE HIT"},
  {coinop.sprite("gem", 6), "GEMS RAISE THE MULTIPLIER"},
  {coinop.sprite("gold", 2), "KILLS TURN BULLETS TO GOLD"},
  {coinop.sprite("keg", 2), "TNT NEVER HURTS YOU"},
  {coinop.sprite("iron"), "IRON CANNOT BE DUG"},
}
game.autopilot = require("autopilot")

local stage, clock   -- "dark", "cave", "guardian" or "cheer", and its ticks so far
local prize          -- what the last guardian paid, if it was beaten
local danger = 0

local function begin(name)
  stage, clock = name, 0
end

local function enter(zone)
  cave.enter(zone)
  route.enter()
  enemies.clear()
  bullets.clear()
  loot.clear()
  ship.shots:clear()
  ship.u, ship.v = 80, field.breadth // 2
  begin("dark")
end

-- Scrolls a screenful of the new zone into place, a little on each tick.
local function build_in_the_dark()
  cave.scroll(RUSH)
  route.build()
  loot.tick()
  if cave.distance >= field.length + cave.AHEAD then begin("cave") end
end

local function beat_guardian()
  local eye = guardian.eye
  prize, guardian.eye = eye.prize, nil
  enemies.clear()
  bullets.sweep()
  if prize then
    sounds.fanfare:play()
    for _ = 1, 12 do loot.spill(eye.u, eye.v) end
    if cave.zone.number % 2 == 0 then coinop.add_life() end
  end
  begin("cheer")
end

local function go_deeper()
  if cave.zone.number < #zones then
    enter(zones[coinop.next_level()])
  else
    coinop.add_score(prize and LIFE_POINTS * coinop.lives() or 0)
    coinop.win()
  end
end

local function direct()
  if stage == "cave" then
    route.send_enemies()
    score.tick()
    if route.progress() == 1 then
      guardian.wake()
      begin("guardian")
    end
  elseif stage == "guardian" then
    if guardian.tick() then beat_guardian() end
  else
    local has_hoard = prize and cave.zone.number == #zones
    if has_hoard and clock % 3 == 0 and clock < FINALE - 150 then
      loot.spill(field.length + 8, coinop.random(field.breadth))
    end
    ship.safe = math.max(ship.safe, 2)
    if clock >= (has_hoard and FINALE or CHEER) and not ship.dead then go_deeper() end
  end
end

local function play_music()
  local eye = guardian.eye
  local now = bullets.group:count() / 2 + (eye and 60 * eye.heat or 7 * cave.zone.number)
  danger = danger + (math.min(now, 100) - danger) / 90
  if stage == "cheer" then
    coinop.music()
  else
    coinop.music(eye and tunes.guardian or cave.zone.tune, danger)
  end
end

function game.start(setup)
  field.start(setup)
  cave.start()
  ship.start()
  enter(zones[1])
end

function game.resume()
  ship.shield, ship.power = true, math.max(ship.power, 2)
end

function game.tick(input)
  clock = clock + 1
  if stage == "dark" then return build_in_the_dark() end

  cave.scroll(cave.zone.speed)
  route.build()
  ship.tick(input)
  enemies.tick()
  bullets.tick()
  loot.tick()
  effects.tick(cave.step)
  direct()
  play_music()

  if ship.dead == DYING then
    coinop.lose_life()
  elseif ship.dead == DYING + 1 then
    bullets.clear()
    ship.revive()
  end
end

local function darken(opacity)
  if opacity > 0 then coinop.rect(0, 0, field.width, field.height, 0x05060f, opacity) end
end

local function draw_words()
  local zone = cave.zone
  local is_last = zone.number == #zones
  if stage == "dark" or stage == "cave" and clock < TITLE then
    panel.banner(zone.name, zone.hint, zone.rim)
  elseif stage == "guardian" and clock < TITLE then
    panel.banner(guardian.eye.name, "SHOOT THROUGH TO ITS EYE", 0xff8f85)
  elseif stage == "cheer" and not prize then
    panel.banner("IT GOT AWAY", is_last and "BUT YOU REACHED THE BOTTOM" or "NO BONUS", 0xa9b8d4)
  elseif stage == "cheer" and is_last then
    panel.banner("ROCK BOTTOM", "THE KING'S HOARD IS YOURS", 0xffe14a)
  elseif stage == "cheer" then
    local life = zone.number % 2 == 0 and " AND A SHIP" or ""
    panel.banner("ZONE CLEAR", "BONUS " .. prize .. life, 0xffe14a)
  end
end

function game.draw()
  if stage == "dark" then
    coinop.clear(0x05060f)
  else
    cave.draw()
    loot.draw()
    if guardian.eye then guardian.draw() end
    enemies.draw()
    effects.draw()
    ship.draw()
    bullets.draw()
    if stage == "cave" then darken(1 - clock / FADE) end
    if stage == "cheer" and cave.zone.number < #zones then darken(1 - (CHEER - clock) / FADE) end
  end
  draw_words()
  panel.draw()
end

return game
