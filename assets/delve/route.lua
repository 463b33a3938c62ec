-- Builds the cave a slice at a time, just beyond the screen, and fills it. A zone is a list of
-- stretches. Each has a length, an opening as a share of the cave's breadth, and a `build` that is
-- called for each pixel of the way.

local cave = require("cave")
local enemies = require("enemies")
local field = require("field")
local loot = require("loot")

local route = {}

local PRIZES = {"power", "nova", "shield", "power", "shield"}
local random = coinop.random
local stretches = {}
local stretch, number, at   -- the stretch, its place in the zone, and how much of it is built
local side                  -- -1 or 1: where this stretch keeps its treasure
local middle, gap           -- of the opening
local total, built, phase, prizes, turn, wait
local edge                  -- the u at which things are placed

-- From -1 at one side of the cave to 1 at the other.
local function across(share)
  return field.breadth / 2 + share * (field.breadth / 2 - 14)
end

local function add_prize(v)
  prizes = prizes + 1
  loot.add(PRIZES[(prizes - 1) % #PRIZES + 1], edge, v)
end

local function add_boulder(v)
  cave.add_boulder(edge, v, random(3))
  loot.add_gem(edge, v)
end

-- The way bends to one side, and a vein runs through the thick wall on the other.
stretches.seam = {length = 260, gap = 0.36, bend = 0.36, build = function()
  local v = across(side * (0.55 + 0.22 * math.sin(at / 30 + phase)))
  if at >= 60 and at <= 210 and at % 15 == 0 then loot.add_gem(edge, v) end
  if at == 232 then add_prize(v) end
end}

-- No way through but to dig.
stretches.plug = {length = 190, gap = -0.2, bend = 0, build = function()
  local v = across(side * 0.6 * math.cos(at / 45))
  if at >= 45 and at % 15 == 0 then loot.add_gem(edge, v) end
  if at == 80 or at == 122 then loot.add("keg", edge, across(side * (at - 10) / 200)) end
  if at == 101 then
    for i = -1, 1 do loot.add_gem(edge, across(side * 0.46) + 15 * i) end
  end
end}

stretches.rubble = {length = 220, gap = 0.7, bend = 0.1, build = function()
  if at % 36 == 30 then add_boulder(across(random() * 1.3 - 0.65)) end
  if at == 120 then loot.add("keg", edge, across(side * 0.7)) end
  if at == 190 and cave.zone.number > 1 then add_prize(across(-side * 0.9)) end
end}

-- Iron, with one gap that gems lead to.
stretches.gate = {length = 190, gap = 0.5, bend = -0.15, build = function()
  local v, half = across(side * 0.4) // 1, 50 - 3 * cave.zone.number
  if at >= 80 and at <= 160 and at % 20 == 0 then loot.add_gem(edge, v) end
  if at == 120 then
    cave.add_bar(edge, v - half, -8)
    cave.add_bar(edge, v + half, field.breadth + 8)
  end
end}

-- Room for a storm, and a few boulders to hide behind.
stretches.hall = {length = 330, gap = 0.86, bend = 0, is_quiet = true, build = function()
  local storm = cave.zone.storm
  if at % 80 == 40 then add_boulder(across((at // 80 % 2 * 2 - 1) * (0.3 + random() * 0.4))) end
  if at == 140 then
    for i, name in ipairs(storm) do
      enemies.add(name, edge, across(side * ((2 * i - 1) / #storm - 1) * 0.8))
    end
  end
end}

local mouth = {length = 250, gap = 0.6, bend = 0, is_quiet = true, build = function()
  if at == 240 then add_boulder(across(0)) end
end}

local lair = {length = 240, gap = 0.88, bend = 0, is_quiet = true, build = function()
  if at % 120 == 60 then add_boulder(across((at // 120 * 2 - 1) * (0.5 + random() * 0.3))) end
end}

local function send_enemy()
  local roster = cave.zone.roster
  local name = roster[turn % #roster + 1]
  turn = turn + 1
  if name == "bats" then
    for i = 0, 4 do enemies.add("bat", field.length + 12 + 18 * i, middle) end
  elseif name == "urchin" then
    local v = middle + (random(0, 1) * 2 - 1) * math.max(gap / 2 - 4, 30)
    enemies.add(name, field.length + 14, field.clamp(v, 14, field.breadth - 14))
  elseif name == "worm" then
    enemies.add(name, field.length + 14, across(random(0, 1) * 1.8 - 0.9))
  else
    enemies.add(name, field.length + 14, across(random() * 1.4 - 0.7))
  end
end

local function roughness(way)
  return 6 * math.sin(way / 23) + 3 * math.sin(way / 8.3) + math.abs(way * 0.7 % 9 - 4.5)
end

local function build_slice(u)
  at, built = at + 1, built + 1
  if at > stretch.length then
    number, at = number + 1, 1
    stretch, side = stretches[cave.zone.route[number] or ""] or lair, random(0, 1) * 2 - 1
  end
  middle = middle + (across(-side * stretch.bend) - middle) / 30
  gap = gap + (field.breadth * stretch.gap - gap) / 30
  cave.add_slice(u, math.max(middle - gap / 2 + roughness(built + phase), 3),
                 math.min(middle + gap / 2 - roughness(built * 1.1 - phase), field.breadth - 3))
  edge = u - 26   -- so that a whole boulder fits
  stretch.build()
end

function route.enter()
  stretch, number, at, side = mouth, 0, 0, 1
  middle, gap = across(0), field.breadth * mouth.gap
  built, phase, turn, wait, prizes = 0, random(1000), 0, 200, prizes or 0
  total = mouth.length + 200
  for _, name in ipairs(cave.zone.route) do total = total + stretches[name].length end
end

-- From 0 to 1, where the guardian waits.
function route.progress()
  return math.min(built / total, 1)
end

function route.build()
  for back = cave.step, 1, -1 do build_slice(field.length + cave.AHEAD - back) end
end

function route.send_enemies()
  if stretch == lair then return end
  wait = wait - (stretch.is_quiet and 0.4 or 1)
  if wait <= 0 then
    wait = cave.zone.every * field.rest
    send_enemy()
  end
end

return route
