-- The guardian at the end of each zone: an eye inside armour. The armour is a terrain painted
-- with its own picture, so shots eat it away pixel by pixel.

local bullets = require("bullets")
local cave = require("cave")
local effects = require("effects")
local enemies = require("enemies")
local field = require("field")
local score = require("score")
local ship = require("ship")
local sounds = require("sounds")

local guardian = {PATIENCE = 60 * 60}   -- after this many ticks it leaves, and pays nothing

local ENTRY, WARNING, ATTACK, DEATH = 150, 45, 220, 130   -- ticks
local PELLET, DART, BORER = bullets.PELLET, bullets.DART, bullets.BORER

-- An attack is called on each of its ticks. `heat` goes from 0 to 1 as the eye is hurt.

local function rings(count, every, speed)
  return function(eye, tick, heat)
    local now = count + 8 * heat // 1
    if tick % every == 0 then bullets.ring(eye, tick // every * math.pi / now, now, speed) end
  end
end

local function fans(count, every, kind)
  return function(eye, tick, heat)
    if tick % every == 0 then eye.aim = ship.aim_from(eye.u, eye.v) end
    if tick % every < 12 + 12 * heat and tick % every % 6 == 0 then
      bullets.fan(eye, eye.aim, count, 0.3, 1.45, kind)
    end
  end
end

local function spiral(arms, every, turn)
  return function(eye, tick, heat)
    if tick % every == 0 then bullets.ring(eye, tick * turn, arms, 1 + 0.25 * heat) end
  end
end

-- Two spirals that cross.
local function lattice(arms, every)
  return function(eye, tick)
    if tick % every == 0 then bullets.ring(eye, tick * 0.013, arms, 0.95, PELLET) end
    if tick % every == 4 then bullets.ring(eye, -tick * 0.013, arms, 0.95, DART) end
  end
end

-- Spokes that sway, with lanes between them.
local function spokes(count, every)
  return function(eye, tick)
    if tick % every == 0 and tick % 72 < 54 then
      bullets.ring(eye, math.sin(tick / 40) * 0.3, count, 1.4, DART)
    end
  end
end

local function both(first, second)
  return function(eye, tick, heat)
    first(eye, tick, heat)
    second(eye, tick, heat)
  end
end

-- `toughness` is how many shots it takes to bite the armour once.
local DESIGNS = {
  {name = "OLD SNAPPER", art = "crab", health = 80, toughness = 2, claws = 2,
   attacks = {rings(18, 44, 0.9), fans(5, 75, DART), spiral(3, 7, 0.03)}},
  {name = "SPORE QUEEN", art = "queen", health = 120, toughness = 2, claws = 2, heals = true,
   attacks = {spiral(5, 7, -0.026), rings(24, 30, 0.8), lattice(5, 12)}},
  {name = "FROST STAR", art = "star", health = 190, toughness = 3, claws = 2,
   attacks = {spokes(12, 6), both(fans(3, 70, BORER), rings(20, 44, 0.9)), lattice(6, 9)}},
  {name = "THE FURNACE", art = "furnace", health = 220, toughness = 4, claws = 4,
   attacks = {spiral(7, 6, 0.022), both(fans(5, 70, BORER), spiral(4, 8, -0.03)), spokes(16, 6)}},
  {name = "THE DEEP KING", art = "king", health = 250, toughness = 3, claws = 4, heals = true,
   attacks = {lattice(8, 8), both(rings(28, 26, 0.85), fans(3, 70, BORER)),
              both(spokes(12, 6), spiral(4, 8, 0.03)), spiral(9, 5, -0.02)}},
}
for _, design in ipairs(DESIGNS) do design.picture = coinop.sprite(design.art) end

local eyeball, flesh = coinop.sprite("eye", 8), coinop.sprite("flesh")
local joint = coinop.sprite("joint", 6)
local bite, hole = coinop.sprite("hole-medium", 3), coinop.sprite("hole-large", 3)
local crater = coinop.sprite("hole-huge")
local armour = coinop.terrain(0, 0, 81, 81)
local eye, design, claws

local function place_armour()
  local _, x, y = field.at(design.picture, eye.u, eye.v)
  armour:place(x, y)
end

function guardian.wake()
  design, claws = DESIGNS[cave.zone.number], {}
  eye = {name = design.name, u = field.length + 110, v = field.breadth / 2, age = 0, clock = 0,
         health = design.health, heat = 0, flash = 0, knocks = 0, muzzle = 22}
  guardian.eye = eye
  place_armour()
  armour:clear()
  armour:add(field.at(design.picture, eye.u, eye.v))
  armour:erase(field.at(hole, eye.u, eye.v))
end

-- Where it is across the cave, at an age.
function guardian.sway(age)
  return field.breadth / 2 + math.sin(age / 120) * (field.breadth / 2 - 56)
end

local function move()
  local post = field.length - 52 - 10 * math.sin(eye.age / 70)
  if eye.age > guardian.PATIENCE then
    eye.u = eye.u + 1.5
  else
    eye.u = eye.u - math.min((eye.u - post) / 20, 1.5)
  end
  eye.v = guardian.sway(eye.age)
  place_armour()
  if eye.age % 2 == 0 then cave.dig(crater, eye.u, eye.v) end
end

-- A claw that is shot off grows again.
local function move_claws()
  for i = 1, design.claws do
    if not claws[i] or claws[i].dead and eye.age % 600 == 0 then
      claws[i] = enemies.add("claw", eye.u, eye.v)
      claws[i].frame, claws[i].clock = cave.zone.number, -ENTRY - 45 * i
    end
    local swing = (i > 2 and 1.75 or 0.95) + 0.25 * math.sin(eye.age / 40 + i)
    local claw, angle = claws[i], math.pi + swing * (i % 2 * 2 - 1)
    claw.u = eye.u + math.cos(angle) * 62
    claw.v = field.clamp(eye.v + math.sin(angle) * 62, 16, field.breadth - 16)
    if (eye.age + i) % 4 == 0 and not claw.dead then cave.dig(hole, claw.u, claw.v) end
  end
end

local function attack()
  local round = WARNING + ATTACK + 40 * field.rest // 1
  local tick = eye.clock % round - WARNING
  eye.warning = tick < 0 and -tick
  if tick == -WARNING then effects.play(sounds.charge, eye.u, eye.v, -7) end
  if tick >= 0 and tick < ATTACK then
    design.attacks[eye.clock // round % #design.attacks + 1](eye, tick, eye.heat)
    if tick % 22 == 0 then effects.play(sounds.volley, eye.u, eye.v, -5) end
  end
  eye.clock = eye.clock + 1
end

local function die()
  local seconds = math.max(guardian.PATIENCE - eye.age, 0) // 60
  eye.dead, eye.warning = 0, nil
  eye.prize = score.add(1000 * cave.zone.number + 100 * seconds)
  enemies.damage_near(eye.u, eye.v, 400, 100)
  bullets.sweep()
end

local function take_shots()
  for _, id in ipairs(ship.shots:hits(armour)) do
    local u, v = field.get(ship.shots, 4, id)
    ship.shots:remove(id)
    eye.knocks = eye.knocks + 1
    if eye.knocks % design.toughness == 0 then
      armour:erase(field.at(bite, u + 2, v, id))
      effects.burst(u, v, {count = 6, speed = 70, ticks = 22})
      effects.play(sounds.clink, u, v, -12)
    end
  end
  local hits = ship.take_shots(eyeball, eye.u, eye.v)
  if hits > 0 then
    eye.health = math.max(eye.health - hits, 0)
    eye.heat = 1 - eye.health / design.health
    if eye.flash < -14 then eye.flash = 2 end
    effects.play(sounds.hit, eye.u, eye.v, 12 * eye.heat)
    if eye.health == 0 then die() end
  end
  if design.heals and eye.warning and eye.warning % 4 == 0 then   -- a ring of armour grows back
    local angle = eye.warning / 44 * 2 * math.pi
    armour:add(field.at(bite, eye.u + 15 * math.cos(angle), eye.v + 15 * math.sin(angle)))
  end
end

local function fall_apart()
  eye.dead = eye.dead + 1
  if eye.dead % 5 == 0 then
    local u, v = eye.u + coinop.random(-30, 30), eye.v + coinop.random(-30, 30)
    armour:erase(field.at(hole, u, v))
    effects.blast(u, v)
    effects.play(sounds.pop, u, v, -coinop.random(9))
  end
  if eye.dead == DEATH then
    effects.big_blast(eye.u, eye.v, 0xffffff)
    effects.ring(eye.u, eye.v, 160, 0xffe14a)
    sounds.boom:play(nil, -5)
  end
end

-- Gives true once it has died or left.
function guardian.tick()
  eye.age, eye.flash = eye.age + 1, eye.flash - 1
  if eye.dead then
    fall_apart()
    return eye.dead == DEATH
  end
  if eye.age < ENTRY and eye.age % 50 == 1 then sounds.siren:play() end
  move()
  move_claws()
  eye.warning = nil
  if eye.age > ENTRY and eye.age < guardian.PATIENCE and not ship.dead then attack() end
  if eye.u < field.length - 20 then take_shots() end
  if armour:hits(field.at(ship.core, ship.u, ship.v))
     or (ship.u - eye.u) ^ 2 + (ship.v - eye.v) ^ 2 < 12 ^ 2 then
    ship.hurt()
  end
  return eye.age > guardian.PATIENCE + 120
end

function guardian.draw()
  for _, claw in ipairs(claws) do
    for link = 2, claw.dead and 5 or 7 do
      local part = link / 8
      local bow = math.sin(part * math.pi) * 9
      field.draw(joint, eye.u + (claw.u - eye.u) * part + bow, eye.v + (claw.v - eye.v) * part,
                 cave.zone.number + 1)
    end
  end
  field.draw(flesh, eye.u, eye.v)
  armour:draw(design.picture)
  field.draw(eyeball, eye.u, eye.v, field.facing(ship.aim_from(eye.u, eye.v)),
             eye.flash > 0 and 0xff8f85 or nil)
  if eye.warning then enemies.draw_warning(eye.u, eye.v, 12, 2 * eye.warning) end
end

return guardian
