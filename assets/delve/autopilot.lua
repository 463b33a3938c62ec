-- Plays the demonstration. It remembers nothing: on each tick it picks a goal, and then the move
-- that gets nearest to it without meeting anything.

local bullets = require("bullets")
local cave = require("cave")
local enemies = require("enemies")
local field = require("field")
local guardian = require("guardian")
local loot = require("loot")
local ship = require("ship")

local FORESIGHT = 18   -- ticks
local MOST_THREATS = 24
local radar, hull = coinop.sprite("hole-huge"), coinop.sprite("hull")

-- The middle of the gap in the nearest iron ahead, if there is any.
local function find_gate(u)
  local nearest, sides = u + 140, {}
  for id in cave.iron:each() do
    local iron_u, iron_v = field.get(cave.iron, 8, id)
    if iron_u > u - 14 and iron_u < nearest then nearest, sides = iron_u, {} end
    if iron_u == nearest then sides[#sides + 1] = iron_v end
  end
  if #sides == 0 then return end
  sides[#sides + 1], sides[#sides + 2] = -8, field.breadth + 8
  table.sort(sides)
  local best = 1
  for i = 2, #sides - 1 do
    if sides[i + 1] - sides[i] > sides[best + 1] - sides[best] then best = i end
  end
  return (sides[best] + sides[best + 1]) / 2, nearest
end

local function choose_goal(u, v)
  local home = field.length * 0.3
  local gate_v, gate_u = find_gate(u)
  if gate_v then return math.abs(v - gate_v) < 24 and home + 30 or gate_u - 20, gate_v end

  local goal_u, goal_v, least = home, field.breadth / 2, 260
  local function consider(at_u, at_v, cost)
    cost = cost + math.abs(at_u - u) + math.abs(at_v - v)
    if cost < least and at_u > 55 and at_u < field.length * 0.6 then
      goal_u, goal_v, least = at_u, at_v, cost
    end
  end
  for id in loot.gems:each() do
    local gem_u, gem_v = field.get(loot.gems, 5, id)
    consider(gem_u, gem_v, guardian.eye and 50 or 0)
  end
  for _, item in ipairs(loot.items) do consider(item.u, item.v, -60) end
  for _, enemy in ipairs(enemies.list) do
    if enemy.u > u + 30 and enemy.u < field.length then
      consider(home, enemy.v, 100 - 2 * enemy.kind.health + (guardian.eye and 100 or 0))
    end
  end
  if guardian.eye then consider(home + 20, guardian.sway(guardian.eye.age + 28), -40) end
  return goal_u, goal_v
end

-- Each is a place, a speed, and how far to keep from it.
local function list_threats(u, v)
  local threats = {}
  for _, id in ipairs(bullets.group:hits(field.at(radar, u + 6, v))) do
    local at_u, at_v, du, dv = field.get(bullets.group, 4, id)
    if #threats < MOST_THREATS then threats[#threats + 1] = {at_u - u, at_v - v, du, dv, 10} end
  end
  for _, enemy in ipairs(enemies.list) do
    if math.abs(enemy.u - u) < 55 and math.abs(enemy.v - v) < 40 then
      threats[#threats + 1] = {enemy.u - u, enemy.v - v, -1, 0, 18}
    end
  end
  return threats
end

local function risk_of(threats, du, dv)
  local risk = 0
  for i = 1, #threats do
    local threat = threats[i]
    local u, v, closing_u, closing_v = threat[1], threat[2], threat[3] - du, threat[4] - dv
    local when = -(u * closing_u + v * closing_v)
                 / (closing_u * closing_u + closing_v * closing_v + 0.001)
    when = when < 2 and 2 or when > FORESIGHT and FORESIGHT or when
    u, v = u + closing_u * when, v + closing_v * when
    local depth = 1 - (u * u + v * v) / (threat[5] * threat[5])
    if depth > 0 then risk = risk + depth * depth * 1500 / (when + 6) end
  end
  return risk
end

return function()
  local u, v = ship.u, ship.v
  local goal_u, goal_v = choose_goal(u, v)
  local threats = list_threats(u, v)
  local best_u, best_v, least = 0, 0, math.huge
  for move_u = -1, 1 do
    for move_v = -1, 1 do
      local in_rock = cave.has_rock(hull, u + 6 * move_u, v + 6 * move_v)
      local speed = (in_rock or ship.drilling > 0) and cave.zone.drill or ship.SPEED
      if move_u ~= 0 and move_v ~= 0 then speed = speed * 0.75 end
      local du, dv = move_u * speed - (in_rock and cave.zone.speed * 0.75 or 0), move_v * speed
      if u + 8 * du < ship.REAR then du = math.max(du, 0) end
      local to_u, to_v = u + 4 * du, v + 4 * dv
      local cost = risk_of(threats, du, dv) + 0.6 * math.abs(goal_u - to_u)
                   + math.abs(goal_v - to_v) + math.max(60 - to_u, 0) * 2
      if to_v < 8 or to_v > field.breadth - 9 or cave.has_iron(hull, to_u, to_v) then
        cost = cost + 100
      end
      if cost < least then best_u, best_v, least = move_u, move_v, cost end
    end
  end
  local x, y = field.xy(best_u, best_v)
  return {left = x < 0, right = x > 0, up = y < 0, down = y > 0, fire = true}
end
