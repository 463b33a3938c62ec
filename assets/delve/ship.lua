-- The ship. Fire works the gun in the open and the drill in rock, never both at once.

local cave = require("cave")
local effects = require("effects")
local field = require("field")
local score = require("score")
local sounds = require("sounds")

local ship = {SPEED = 1.7, REAR = 22, MOST_POWER = 4}

local SAWS = 12           -- the ship dies if it is pushed back to here
local DRAG = 0.75         -- how much of the scroll carries a drilling ship back
local SHOT_SPEED, RELOAD = 6, 7
local SPIN = 14           -- ticks for which the drill runs on, so that tapping works too
local WARM_UP = 21 * 60   -- until this tick the first shield cannot be lost

-- For each power, the shots of a volley: how far to the side each starts, and how fast it spreads.
local GUNS = {
  {{-3, 0}, {3, 0}},
  {{0, 0}, {-5, -0.35}, {5, 0.35}},
  {{-3, 0}, {3, 0}, {-6, -0.9}, {6, 0.9}},
  {{0, 0}, {-4, -0.3}, {4, 0.3}, {-7, -1.3}, {7, 1.3}},
}

local wide, upright = coinop.sprite("ship", 3), coinop.sprite("ship-down", 3)
local saw = coinop.sprite("saw", 3)
local core = coinop.sprite("core")   -- all that can be hit
local hull = coinop.sprite("hull")   -- what rock stops
local bore = coinop.sprite("hole-large", 3)
local crater = coinop.sprite("hole-huge")
local shots = coinop.group(coinop.sprite("shot", 2), "remove", 96)
local reload, spin, advice_ticks = 0, 0, 0

ship.core, ship.shots = core, shots

function ship.start()
  ship.u, ship.v, ship.du, ship.dv = 80, field.breadth // 2, 0, 0
  ship.power, ship.shield, ship.safe, ship.drilling = 1, true, 0, 0
end

function ship.revive()
  ship.dead, ship.advice, ship.safe, ship.drilling = nil, nil, 180, 0
  ship.u, ship.v = 80, field.clamp(ship.v, 40, field.breadth - 40)
  cave.blast(crater, ship.u, ship.v)
  cave.blast(crater, ship.u + 40, ship.v)
  effects.ring(ship.u, ship.v, 44, 0xb3f7ff)
end

function ship.hurt()
  if ship.dead or ship.safe > 0 then return end
  cave.blast(crater, ship.u, ship.v)
  if ship.shield then
    ship.shield, ship.safe = coinop.ticks() < WARM_UP, 100
    effects.ring(ship.u, ship.v, 44, 0x35d6ed)
    effects.burst(ship.u, ship.v, {count = 30, speed = 110, colors = {0xffffff, 0x35d6ed}})
    effects.play(sounds.shatter, ship.u, ship.v)
  else
    ship.dead, ship.power = 0, math.max(ship.power - 1, 1)
    score.reset()
    effects.big_blast(ship.u, ship.v, 0xffffff)
    effects.play(sounds.crash, ship.u, ship.v)
  end
end

local function is_blocked(u, v)
  return cave.has_rock(hull, u, v) or cave.has_iron(hull, u, v)
end

local function try_move(du, dv)
  local u = math.min(ship.u + du, field.length - 14)
  local v = field.clamp(ship.v + dv, 7, field.breadth - 8)
  if du < 0 then u = math.max(u, math.min(ship.u, ship.REAR)) end
  if is_blocked(u, v) then return false end
  ship.u, ship.v = u, v
  return true
end

local function drill(du, dv)
  local u, v = ship.u + 2 * du + 1, ship.v + 2 * dv
  if cave.has_rock(hull, u + 2 * du + 2, v + 2 * dv) then ship.drilling = 9 end
  if ship.drilling == 0 then return end
  cave.dig(bore, u, v)
  if coinop.ticks() % 3 == 0 then
    effects.burst(u + 8, v, {count = 4, speed = 70, ticks = 22, colors = cave.zone.dust})
  end
  if coinop.ticks() % 6 == 0 then effects.play(sounds.drill, u, v, coinop.ticks() % 5) end
end

local function fly(du, dv)
  local speed = ship.drilling > 0 and cave.zone.drill or ship.SPEED
  if du ~= 0 and dv ~= 0 then speed = speed * 0.75 end
  du, dv = du * speed, dv * speed

  -- What scrolls into the ship pushes it back, unless the ship can slip round.
  if is_blocked(ship.u, ship.v) and not (try_move(0, 1) or try_move(0, -1)) then
    ship.u = ship.u - cave.step
  elseif ship.drilling > 0 then
    local drag = cave.zone.speed * DRAG
    if du > 0 then
      du = du - drag
    elseif not is_blocked(ship.u - drag, ship.v) then
      ship.u = ship.u - drag
    end
  end
  if du ~= 0 and not try_move(du, 0) and dv == 0 and not try_move(du / 2, 1) then
    try_move(du / 2, -1)
  end
  if dv ~= 0 and not try_move(0, dv) then try_move(-1, dv) end

  if ship.u < SAWS then
    ship.hurt()
    cave.blast(crater, ship.u, ship.v)
    ship.u = ship.REAR
  end
end

local function shoot()
  reload = RELOAD
  for _, gun in ipairs(GUNS[ship.power]) do
    field.add(shots, 4, ship.u + 6, ship.v + gun[1], SHOT_SPEED, gun[2], field.upright and 2 or 1)
  end
  effects.play(sounds.shot, ship.u, ship.v)
end

local function move_shots()
  shots:move()
  for _, id in ipairs(shots:hits(cave.iron)) do
    effects.play(sounds.clink, field.xy(shots:get(id)))
    shots:remove(id)
  end
  for _, id in ipairs(shots:hits(cave.rock)) do
    local u, v = field.get(shots, 4, id)
    shots:remove(id)
    if u < field.length then
      cave.dig(cave.zone.bite, u, v)
      effects.burst(u, v, {count = 2, speed = 45, ticks = 16, colors = cave.zone.dust})
    end
  end
end

-- Takes the shots that touch a sprite, and gives how many there were.
function ship.take_shots(sprite, u, v)
  if u > field.length then return 0 end
  local ids = shots:hits(field.at(sprite, u, v))
  for i = 1, #ids do shots:remove(ids[i]) end
  return #ids
end

function ship.aim_from(u, v)
  return math.atan(ship.v - v, ship.u - u)
end

-- What would save a ship that is being carried to the saws.
local function advise(du)
  if cave.has_iron(hull, ship.u + 3, ship.v) then return "GO ROUND!" end
  if ship.drilling > 0 then return du <= 0 and "PUSH ON!" end
  return cave.has_rock(hull, ship.u + 3, ship.v) and "FIRE TO DIG!"
end

function ship.tick(input)
  move_shots()
  ship.du, ship.dv = 0, 0
  if ship.dead then
    ship.dead = ship.dead + 1
    return
  end

  local from_u, from_v = ship.u, ship.v
  local du, dv = field.xy((input.right and 1 or 0) - (input.left and 1 or 0),
                          (input.down and 1 or 0) - (input.up and 1 or 0))
  reload, ship.safe = math.max(reload - 1, 0), math.max(ship.safe - 1, 0)
  ship.drilling = math.max(ship.drilling - 1, 0)
  spin = input.fire and SPIN or math.max(spin - 1, 0)
  if spin > 0 then drill(du, dv) end
  if input.fire and reload == 0 and ship.drilling == 0 then shoot() end
  fly(du, dv)
  ship.du, ship.dv = ship.u - from_u, ship.v - from_v

  local advice = ship.u < 64 and advise(du)
  advice_ticks = advice and 40 or math.max(advice_ticks - 1, 0)
  ship.advice = advice or advice_ticks > 0 and ship.advice
  if advice and coinop.ticks() % 16 == 0 then sounds.danger:play() end
end

function ship.draw()
  local ticks = coinop.ticks()
  for v = field.breadth % 22 // 2, field.breadth + 11, 22 do
    field.draw(saw, v // 22 % 2 * 3 - 2, v, ticks // 2 + v)
  end
  shots:draw()
  if ship.dead then return end

  local x, y = field.xy(ship.u, ship.v)
  local pale = ship.safe > 2 and ticks % 12 < 4
  field.draw(field.upright and upright or wide, ship.u, ship.v,
             ticks // (ship.drilling > 0 and 2 or 5), pale and 0xb3f7ff or nil)
  if ship.shield then coinop.circle(x, y, 14, ticks % 40 < 20 and 0x35d6ed or 0x1490b8, 1) end
end

return ship
