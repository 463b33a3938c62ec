-- The gauges below the cave, and the words over it.

local field = require("field")
local guardian = require("guardian")
local route = require("route")
local score = require("score")
local ship = require("ship")

local panel = {}

local DIM, PALE, GOLD, RED = 0x2c3566, 0xa9b8d4, 0xffe14a, 0xf03c4b

local function bar(x, y, width, height, part, color)
  coinop.rect(x, y, width, height, DIM)
  coinop.rect(x, y, math.ceil(width * part), height, color)
end

function panel.banner(title, line, color)
  local middle, y = field.width // 2, field.height // 5
  coinop.rect(0, y - 5, field.width, 37, 0x05060f, 0.6)
  coinop.text(title, middle, y, color, "center", 3)
  coinop.text(line, middle, y + 20, 0xffffff, "center")
end

function panel.draw()
  local y, eye = field.height + 2, guardian.eye
  coinop.rect(0, field.height, field.width, 10, 0x05060f)
  coinop.text("X" .. score.multiplier, 8, y, score.multiplier > 1 and GOLD or PALE, "left", 2)
  for i = 1, score.GEMS_A_STEP do
    coinop.rect(22 + 6 * i, y, 5, 4, i <= score.gems and GOLD or DIM)
  end
  bar(28, y + 5, 35, 2, score.fuse / score.FUSE, 0xf58f29)

  coinop.text("GUN", 72, y, PALE)
  for i = 1, ship.MOST_POWER do
    coinop.rect(87 + 5 * i, y, 4, 7, i <= ship.power and 0x35d6ed or DIM)
  end

  local width = field.width - 162
  if eye then
    local seconds = math.max(guardian.PATIENCE - eye.age, 0) // 60
    coinop.text("EYE", 132, y, 0xff8f85)
    bar(154, y + 1, width - 16, 5, 1 - eye.heat, RED)
    if not eye.dead then coinop.text(seconds, field.width - 8, y, PALE, "right") end
  else
    coinop.text("DEPTH", 120, y, PALE)
    bar(154, y + 1, width, 5, route.progress(), 0x45d160)
  end

  if ship.advice and not ship.dead then
    local at_x, at_y = field.xy(ship.u + (field.upright and 26 or 60), ship.v)
    at_x = field.clamp(at_x, 40, field.width - 40)
    coinop.rect(at_x - 39, at_y - 6, 78, 12, 0x05060f, 0.7)
    coinop.text(ship.advice, at_x, at_y - 4, coinop.ticks() % 32 < 16 and 0xffffff or GOLD,
                "center")
  end
end

return panel
