-- The rock, the iron that cannot be dug, and the scenery behind them. route.lua shapes them.

local field = require("field")

local cave = {AHEAD = 64}   -- the cave is built this far beyond the screen

local BLOCK = 16
local boulder = coinop.sprite("boulder", 3)
local iron = coinop.group(coinop.sprite("iron"), "remove", 96)
local rock     -- what is solid
local wall     -- the rock as it was, which shows at the back of a tunnel
local crags    -- a skyline that scrolls at half speed
local owed     -- the fraction of a pixel that is yet to be scrolled

function cave.start()
  local long, broad = field.xy(field.length + cave.AHEAD, field.breadth + 2)
  local x, y = field.xy(0, -1)   -- a pixel over each side, to hide the rim there
  rock, wall = coinop.terrain(x, y, long, broad), coinop.terrain(x, y, long, broad)
  crags = coinop.terrain(-1, -1, field.width + 2, field.height + 2)
  cave.rock, cave.iron = rock, iron
end

function cave.enter(zone)
  cave.zone, cave.distance, cave.step, owed = zone, 0, 0, 0
  rock:clear()
  wall:clear()
  crags:clear()
  iron:clear()
end

-- A row of teeth, from 0 to 1 high.
local function teeth(at, period)
  return math.abs(at % period / period * 2 - 1) ^ 2
end

local function add_crags(u, at)
  local near = 14 + 40 * teeth(at, 47) * teeth(at, 211) ^ 0.3 + 16 * teeth(at, 19)
  local far = 14 + 40 * teeth(at + 20, 59) * teeth(at, 173) ^ 0.3 + 16 * teeth(at, 23)
  crags:fill(field.rect(u, -1, 1, near))
  crags:fill(field.rect(u, field.breadth - far, 1, far + 2))
end

-- Masks move by whole pixels: cave.step is how many, this tick.
function cave.scroll(speed)
  owed = owed + speed
  local step = math.floor(owed)
  local half = (cave.distance + step) // 2 - cave.distance // 2
  cave.step, cave.distance, owed = step, cave.distance + step, owed - step
  if step == 0 then return end
  rock:scroll(field.xy(-step, 0))
  wall:scroll(field.xy(-step, 0))
  iron:move(field.xy(-step, 0))
  if half > 0 then crags:scroll(field.xy(-half, 0)) end
  for i = 0, half - 1 do add_crags(field.length - i, cave.distance // 2 - i) end
end

-- One slice of the cave, open from `low` to `high`.
function cave.add_slice(u, low, high)
  low, high = low // 1, high // 1
  rock:fill(field.rect(u, -1, 1, low + 1))
  rock:fill(field.rect(u, high, 1, field.breadth))
  wall:fill(field.rect(u, -1, 1, low + 5))
  wall:fill(field.rect(u, high - 4, 1, field.breadth))
end

function cave.add_boulder(u, v, size)
  rock:add(field.at(boulder, u, v, size))
end

-- Iron, from one v to another.
function cave.add_bar(u, from, to)
  for v = from, to, from < to and BLOCK or -BLOCK do field.add(iron, BLOCK // 2, u, v) end
end

-- Gives how many pixels it took.
function cave.dig(hole, u, v)
  return rock:erase(field.at(hole, u, v, cave.distance))
end

function cave.has_rock(sprite, u, v)
  return rock:hits(field.at(sprite, u, v))
end

function cave.has_iron(sprite, u, v)
  return iron:count() > 0 and #iron:hits(field.at(sprite, u, v)) > 0
end

-- A great hole, through iron too.
function cave.blast(hole, u, v)
  cave.dig(hole, u, v)
  for _, id in ipairs(iron:hits(field.at(hole, u, v))) do iron:remove(id) end
end

function cave.draw()
  local zone = cave.zone
  local far = zone.far
  local left, top = field.xy(-(cave.distance // 4 % field.xy(far.width, far.height)), 0)
  for y = top, field.height - 1, far.height do
    for x = left, field.width - 1, far.width do far:draw(x, y) end
  end
  crags:draw(0x05060f, 0x0d1026)
  wall:draw(zone.dug)
  rock:draw(zone.rock, zone.rim)
  iron:draw()
end

return cave
