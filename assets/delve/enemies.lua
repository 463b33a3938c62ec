-- The enemies. A kind that shoots rests for `rest` ticks, shows a closing ring, and then has its
-- `attack` called on each of `burst` ticks. `rank` is the zone's number.

local bullets = require("bullets")
local cave = require("cave")
local effects = require("effects")
local field = require("field")
local score = require("score")
local ship = require("ship")
local sounds = require("sounds")

local enemies = {list = {}}

local WARNING = 36     -- ticks
local TOO_NEAR = 44    -- nothing opens fire from closer than this
local PELLET, DART, BORER = bullets.PELLET, bullets.DART, bullets.BORER
local den = coinop.sprite("hole-large", 3)
local joint = coinop.sprite("joint", 6)
local list = enemies.list
local kinds = {}

local function drift(enemy)
  enemy.u = enemy.u - cave.step
end

-- Flies in, holds its place against the scroll for a time, and then lets go.
local function hover(enemy)
  if enemy.age < enemy.kind.stay then
    enemy.u = enemy.u - math.min((enemy.u - field.length * enemy.post) / 30, 1.2)
  else
    enemy.u = enemy.u - 1
  end
  enemy.v = enemy.v + math.cos(enemy.age / 45) * 0.3
  if enemy.age % 3 == 0 then
    cave.dig(den, enemy.u - 4, enemy.v - 3)
    cave.dig(den, enemy.u - 4, enemy.v + 3)
  end
end

kinds.bat = {
  sprite = coinop.sprite("bat", 4), health = 1, points = 50,
  move = function(bat)
    bat.u, bat.v = bat.u - 1.4, bat.v + math.cos(bat.u / 24) * 0.9
    -- It veers from a wall, and nibbles through a dead end.
    if cave.rock:solid(field.xy(bat.u - 10, bat.v - 12)) then bat.v = bat.v + 1.2 end
    if cave.rock:solid(field.xy(bat.u - 10, bat.v + 12)) then bat.v = bat.v - 1.2 end
    if bat.u < field.length and cave.rock:solid(field.xy(bat.u - 3, bat.v)) then
      cave.dig(den, bat.u, bat.v)
    end
  end,
}

kinds.urchin = {
  sprite = coinop.sprite("urchin", 2), health = 5, points = 100, move = drift,
  rest = 85, burst = 21,
  attack = function(urchin, tick, rank)
    if tick % 10 == 0 and tick < 10 * rank then
      bullets.fan(urchin, urchin.aim, rank < 4 and 3 or 5, 0.3, 1.15 + rank / 10, DART)
    end
  end,
}

kinds.puffer = {
  sprite = coinop.sprite("puffer", 4), health = 14, points = 200, move = hover, stay = 360,
  rest = 60, burst = 25,
  attack = function(puffer, tick, rank)
    local count = 14 + 2 * rank
    if tick % 24 == 0 then
      bullets.ring(puffer, puffer.aim + tick / 24 * math.pi / count, count, 0.85, PELLET)
    end
  end,
}

kinds.spinner = {
  sprite = coinop.sprite("spinner", 4), health = 44, points = 500, move = hover, stay = 480,
  rest = 30, burst = 160,
  attack = function(spinner, tick, rank)
    if tick % 7 == 0 then
      bullets.ring(spinner, spinner.aim + tick * 0.032 * spinner.side, 3 + rank // 2, 0.95, PELLET)
    end
  end,
}

kinds.prism = {
  sprite = coinop.sprite("prism", 4), health = 12, points = 300, move = hover, stay = 330,
  rest = 60, burst = 30, shows_line = true,
  attack = function(prism, tick)
    if tick % 3 == 0 then bullets.fire(prism, prism.aim, 3, BORER) end
  end,
}

kinds.wisp = {
  sprite = coinop.sprite("wisp", 4), health = 20, points = 400, move = hover, stay = 400,
  rest = 50, burst = 64,
  attack = function(wisp, tick)
    if tick % 4 == 0 then
      bullets.fan(wisp, wisp.aim + math.sin(tick / 10) * 0.3, 2, 0.8, 1.1 + tick / 100, DART)
    end
  end,
}

-- It hunts through the rock, so no tunnel is safe for long.
kinds.worm = {
  sprite = coinop.sprite("worm", 8), health = 10, points = 400,
  move = function(worm)
    worm.heading, worm.trail = worm.heading or math.pi, worm.trail or {}
    if worm.age < 260 then
      local turn = (ship.aim_from(worm.u, worm.v) - worm.heading + math.pi) % (2 * math.pi)
      worm.heading = worm.heading + field.clamp(turn - math.pi, -0.014, 0.014)
    end
    local angle = worm.heading + math.sin(worm.age / 9) * 0.45
    worm.u, worm.v = worm.u + math.cos(angle) * 0.8 - cave.step, worm.v + math.sin(angle) * 0.8
    worm.frame = field.facing(angle)
    if worm.age % 3 == 0 then cave.dig(den, worm.u, worm.v) end
    if worm.age % 8 == 0 then
      table.insert(worm.trail, 1, {worm.u + cave.distance, worm.v})
      worm.trail[8] = nil
    end
  end,
}

-- A guardian's hand, which the guardian moves.
kinds.claw = {
  sprite = coinop.sprite("claw", 5), health = 30, points = 300, move = function() end,
  rest = 130, burst = 17,
  attack = function(claw, tick, rank)
    if tick % 8 == 0 and tick < 5 * rank then bullets.fan(claw, claw.aim, 3, 0.35, 1.4, DART) end
  end,
}

function enemies.add(name, u, v)
  local kind = kinds[name]
  local enemy = {
    kind = kind, u = u, v = v, health = kind.health, age = 0, flash = 0, clock = -WARNING - 20,
    post = 0.7 + coinop.random() * 0.2, side = coinop.random(0, 1) * 2 - 1,
  }
  if kind.move == drift then cave.dig(den, u, v) end
  list[#list + 1] = enemy
  return enemy
end

function enemies.clear()
  for i = #list, 1, -1 do list[i] = nil end
end

function enemies.damage(enemy, amount)
  if enemy.dead then return end
  enemy.health = enemy.health - amount
  if enemy.flash < -4 then enemy.flash = 2 end
  if enemy.health > 0 then return effects.play(sounds.hit, enemy.u, enemy.v) end
  enemy.dead = true
  local points = score.add(enemy.kind.points)
  if enemy.kind.points > 100 then effects.word(enemy.u, enemy.v, tostring(points), 0xffffff) end
  effects.blast(enemy.u, enemy.v)
  for i, place in ipairs(enemy.trail or {}) do
    if i % 2 == 0 then effects.blast(place[1] - cave.distance, place[2], 2 * i) end
  end
  effects.play(sounds.pop, enemy.u, enemy.v, enemy.age % 5 - 2)
  cave.dig(den, enemy.u, enemy.v)
end

function enemies.damage_near(u, v, radius, amount)
  for _, enemy in ipairs(list) do
    local du, dv = enemy.u - u, enemy.v - v
    if du * du + dv * dv < radius * radius then enemies.damage(enemy, amount) end
  end
end

-- The clock runs up to 0 through the rest and the warning, and on through the burst.
local function work_gun(enemy, kind)
  local clock = enemy.clock
  if clock == -WARNING then
    local is_near = math.abs(enemy.u - ship.u) + math.abs(enemy.v - ship.v) < TOO_NEAR
    local is_in_range = enemy.u < field.length - 10 and enemy.u > field.length * 0.4
    if is_near or ship.dead or not is_in_range then return end
    enemy.aim = ship.aim_from(enemy.u, enemy.v)
    if kind.shows_line then effects.play(sounds.charge, enemy.u, enemy.v) end
  elseif clock == 0 then
    if not kind.shows_line then enemy.aim = ship.aim_from(enemy.u, enemy.v) end
    effects.play(sounds.volley, enemy.u, enemy.v)
  end
  if clock >= 0 and enemy.u > field.length * 0.3 then
    kind.attack(enemy, clock, cave.zone.number)
  end
  enemy.clock = clock + 1 < kind.burst and clock + 1 or -WARNING - kind.rest * field.rest // 1
end

local function tick_enemy(enemy)
  local kind = enemy.kind
  enemy.age, enemy.flash = enemy.age + 1, enemy.flash - 1
  kind.move(enemy)
  if kind.attack then work_gun(enemy, kind) end

  local hits = ship.take_shots(kind.sprite, enemy.u, enemy.v)
  if hits > 0 then enemies.damage(enemy, hits) end
  local du, dv = enemy.u - ship.u, enemy.v - ship.v
  local apart = du * du + dv * dv
  if apart < 300 and ship.drilling > 0 then enemies.damage(enemy, 1) end
  if apart < 50 and not enemy.dead then ship.hurt() end
end

function enemies.tick()
  for i = #list, 1, -1 do
    local enemy = list[i]
    if not enemy.dead then tick_enemy(enemy) end
    if enemy.dead or enemy.u < (enemy.trail and -60 or -12) or enemy.age > 900 and enemy.trail then
      table.remove(list, i)
    end
  end
end

-- A ring that closes as a gun is about to fire.
function enemies.draw_warning(u, v, radius, ticks_left)
  local x, y = field.xy(u, v)
  coinop.circle(x, y, radius + ticks_left // 3, ticks_left < 12 and 0xffffff or 0xff9ed6, 1)
end

local function draw_line(enemy)
  local x, y = field.xy(enemy.u, enemy.v)
  local dx, dy = field.xy(math.cos(enemy.aim) * 300, math.sin(enemy.aim) * 300)
  coinop.line(x, y, x + dx, y + dy, enemy.clock > -12 and 0xff9ed6 or 0xe645a8)
end

function enemies.draw()
  for _, enemy in ipairs(list) do
    local kind, trail = enemy.kind, enemy.trail
    for i = trail and #trail or 0, 1, -1 do
      field.draw(joint, trail[i][1] - cave.distance, trail[i][2], 1)
    end
    if enemy.clock > -WARNING and enemy.clock < 0 then
      if kind.shows_line then draw_line(enemy) end
      enemies.draw_warning(enemy.u, enemy.v, 9, -enemy.clock)
    end
    field.draw(kind.sprite, enemy.u, enemy.v, enemy.frame or enemy.age // 6,
               enemy.flash > 0 and 0xffffff or nil)
  end
end

return enemies
