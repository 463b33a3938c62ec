-- One set of rules for both layouts. A place is u, along the cave, and v, across it, and is the
-- middle of a thing. The ship flies right on a wide screen and down on an upright one.

local field = {}

local PANEL = 10   -- pixels kept for the gauges, below the cave
local upright = false

function field.start(setup)
  upright = setup.portrait
  field.upright, field.width, field.height = upright, setup.width, setup.height - PANEL
  field.length, field.breadth = field.xy(field.width, field.height)
  field.pace = ({easy = 0.85, normal = 1, hard = 1.15})[setup.difficulty]   -- of bullets
  field.rest = ({easy = 1.3, normal = 1, hard = 0.8})[setup.difficulty]     -- between volleys
  if upright then field.pace = field.pace * 0.88 end   -- the enemies are nearer
end

-- From u and v to x and y, or back again.
function field.xy(u, v)
  if upright then return v, u end
  return u, v
end

-- The arguments that centre a sprite on a place, as in terrain:hits(field.at(sprite, u, v)).
function field.at(sprite, u, v, frame)
  if upright then u, v = v, u end
  return sprite, u - sprite.width // 2, v - sprite.height // 2, frame
end

function field.draw(sprite, u, v, frame, color)
  if upright then u, v = v, u end
  sprite:draw(u - sprite.width // 2, v - sprite.height // 2, frame, color)
end

function field.rect(u, v, length, breadth)
  if upright then return v, u, breadth, length end
  return u, v, length, breadth
end

-- These two are for groups of square sprites, `half` pixels from edge to middle.
function field.add(group, half, u, v, du, dv, frame)
  if upright then return group:add(v - half, u - half, dv, du, frame) end
  return group:add(u - half, v - half, du, dv, frame)
end

function field.get(group, half, id)
  local x, y, dx, dy, frame = group:get(id)
  if upright then return y + half, x + half, dy, dx, frame end
  return x + half, y + half, dx, dy, frame
end

-- Which of eight frames, clockwise from the right, faces along an angle.
function field.facing(angle)
  if upright then angle = math.pi / 2 - angle end
  return math.floor(angle * 4 / math.pi + 0.5) % 8 + 1
end

function field.clamp(value, low, high)
  return value < low and low or value > high and high or value
end

return field
