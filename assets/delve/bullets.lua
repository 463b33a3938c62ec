-- The enemies' bullets. Rock stops them, and they turn to gold when whoever fired them dies.

local cave = require("cave")
local field = require("field")
local score = require("score")
local ship = require("ship")
local sounds = require("sounds")

local bullets = {PELLET = 1, DART = 2, BORER = 3}   -- frames; a borer goes through rock

local MOST = 420
local BATCH = 35   -- how many are looked at in a tick, to spread the work of a big kill
local GOLD_SPEED, GOLD_POINTS = 3.5, 10

local hull = coinop.sprite("hull")
local group = coinop.group(coinop.sprite("bullet", 3), "remove", MOST)
local gold = coinop.group(coinop.sprite("gold", 2), "remove", MOST)
local owners = {}   -- who fired each, by its id
local cursor, sweeping = 0, 0

for id = 1, MOST do owners[id] = false end
bullets.group = group

function bullets.fire(owner, angle, speed, kind)
  local du, dv, muzzle = math.cos(angle), math.sin(angle), owner.muzzle or 5
  speed = speed * field.pace
  local id = field.add(group, 4, owner.u + du * muzzle, owner.v + dv * muzzle,
                       du * speed, dv * speed, kind)
  if id then owners[id] = owner end
end

function bullets.fan(owner, angle, count, gap, speed, kind)
  for i = 1, count do bullets.fire(owner, angle + (i - (count + 1) / 2) * gap, speed, kind) end
end

function bullets.ring(owner, angle, count, speed, kind)
  for i = 1, count do bullets.fire(owner, angle + i * 2 * math.pi / count, speed, kind) end
end

-- Turns every bullet to gold.
function bullets.sweep()
  sweeping = MOST // BATCH
end

function bullets.clear()
  group:clear()
end

local function gild(id)
  local u, v = field.get(group, 4, id)
  local du, dv = ship.u - u, ship.v - v
  local scale = GOLD_SPEED / (math.sqrt(du * du + dv * dv) + 0.01)
  group:remove(id)
  if u > 0 then field.add(gold, 2, u, v, du * scale, dv * scale, id) end
end

local function move_gold()
  for id = cursor + 1, cursor + BATCH do
    local owner = owners[id]
    if owner and (owner.dead or sweeping > 0) then
      owners[id] = false
      if group:get(id) then gild(id) end
    end
  end
  cursor, sweeping = (cursor + BATCH) % MOST, math.max(sweeping - 1, 0)

  -- Gold is aimed once and then shifted with the ship, so it never misses.
  if ship.dead then gold:clear() end
  gold:move(field.xy(ship.du, ship.dv))
  local taken = gold:hits(field.at(hull, ship.u, ship.v))
  for i = 1, #taken do gold:remove(taken[i]) end
  if #taken > 0 then
    score.add(GOLD_POINTS * #taken)
    if coinop.ticks() % 3 == 0 then sounds.gold:play(nil, coinop.ticks() % 4 * 2) end
  end
end

local function meet_rock(id)
  local zone = cave.zone
  local u, v, _, _, kind = field.get(group, 4, id)
  if kind == bullets.BORER then
    cave.dig(hull, u, v)
    return
  end
  group:remove(id)
  if not zone.grows then
    cave.dig(zone.chip, u, v)
  elseif math.abs(u - ship.u) + math.abs(v - ship.v) > 24 then
    cave.rock:add(field.at(zone.chip, u, v, id))
  end
end

function bullets.tick()
  group:move()
  local stopped = group:hits(cave.rock)
  for i = 1, math.min(#stopped, BATCH) do meet_rock(stopped[i]) end
  for _, id in ipairs(group:hits(cave.iron)) do group:remove(id) end
  for _, id in ipairs(group:hits(field.at(ship.core, ship.u, ship.v))) do
    if sweeping == 0 and not owners[id].dead then ship.hurt() end
  end
  move_gold()
end

function bullets.draw()
  gold:draw(coinop.ticks() // 4)
  group:draw()
end

return bullets
