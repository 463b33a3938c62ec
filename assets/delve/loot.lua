-- What lies buried: gems, pick-ups and kegs of TNT.

local bullets = require("bullets")
local cave = require("cave")
local effects = require("effects")
local enemies = require("enemies")
local field = require("field")
local score = require("score")
local ship = require("ship")
local sounds = require("sounds")

local loot = {items = {}}

local GEM_POINTS, SPARE_POINTS = 100, 500
local KEG_REACH = 52
local SCALE = {-3, 0, 2, 4, 7, 9}   -- semitones, for the gems of one step
local SPARKLE = {count = 7, speed = 55, ticks = 20, colors = {0xffffff, 0xffe14a, 0xc9a020}}

local reach = coinop.sprite("hole-large", 3)
local crater = coinop.sprite("hole-huge")
local gems = coinop.group(coinop.sprite("gem", 6), "remove", 160)
local items = loot.items
local sprites = {}
for _, name in ipairs({"power", "shield", "nova", "keg"}) do
  sprites[name] = coinop.sprite(name, 2)
end

loot.gems = gems

function loot.add_gem(u, v)
  field.add(gems, 5, u, v, 0, 0, cave.distance // 16)
end

-- A gem thrown back along the cave by a beaten guardian.
function loot.spill(u, v)
  field.add(gems, 5, u, v, -1 - coinop.random(), coinop.random() * 1.2 - 0.6, coinop.random(6))
end

function loot.add(name, u, v)
  items[#items + 1] = {name = name, u = u, v = v}
end

function loot.clear()
  gems:clear()
  for i = #items, 1, -1 do items[i] = nil end
end

local function take_gem(id)
  local u, v = field.get(gems, 5, id)
  gems:remove(id)
  score.add(GEM_POINTS)
  effects.burst(u, v, SPARKLE)
  if score.count_gem() then
    effects.word(u, v, "X" .. score.multiplier, 0xffe14a)
    effects.play(sounds.raise, u, v, score.multiplier - 2)
  else
    effects.play(sounds.gem, u, v, SCALE[score.gems + 1])
  end
end

local function take(item)
  local word = item.name
  if item.name == "nova" then
    bullets.sweep()
    cave.blast(crater, item.u, item.v)
    enemies.damage_near(item.u, item.v, 200, 20)
    effects.ring(item.u, item.v, 200, 0xb0f58c)
    sounds.nova:play()
  elseif item.name == "power" and ship.power < ship.MOST_POWER then
    ship.power = ship.power + 1
  elseif item.name == "shield" and not ship.shield then
    ship.shield = true
  else
    word = tostring(score.add(SPARE_POINTS))
  end
  effects.word(item.u, item.v, word, 0xb3f7ff)
  effects.play(sounds.pickup, item.u, item.v)
end

-- A keg never harms the ship. It wins the gems round it, and lights the next keg.
local function explode(keg)
  cave.blast(crater, keg.u, keg.v)
  enemies.damage_near(keg.u, keg.v, KEG_REACH, 50)
  effects.big_blast(keg.u, keg.v, 0xffc46b)
  effects.burst(keg.u, keg.v, {count = 30, speed = 150, colors = cave.zone.dust})
  effects.play(sounds.boom, keg.u, keg.v)
  for _, id in ipairs(gems:hits(field.at(crater, keg.u, keg.v))) do take_gem(id) end
  for _, item in ipairs(items) do
    if item.name == "keg" and (item.u - keg.u) ^ 2 + (item.v - keg.v) ^ 2 < KEG_REACH ^ 2 then
      item.fuse = item.fuse or 10
    end
  end
end

-- Gives true when the item is used up.
local function tick_item(item)
  item.u = item.u - cave.step
  local is_touched = not ship.dead and math.abs(item.u - ship.u) < 14
                     and math.abs(item.v - ship.v) < 14
  if item.name ~= "keg" then
    if is_touched then take(item) end
    return is_touched
  elseif item.fuse then
    item.fuse = item.fuse - 1
    if item.fuse == 0 then explode(item) end
    return item.fuse == 0
  elseif is_touched or ship.take_shots(sprites.keg, item.u, item.v) > 0 then
    item.fuse = 6
  end
end

function loot.tick()
  gems:move(field.xy(-cave.step, 0))
  if not ship.dead then
    for _, id in ipairs(gems:hits(field.at(reach, ship.u, ship.v))) do take_gem(id) end
  end
  for i = #items, 1, -1 do
    if tick_item(items[i]) or items[i].u < -10 then table.remove(items, i) end
  end
end

function loot.draw()
  local ticks = coinop.ticks()
  gems:draw(ticks // 6)
  for _, item in ipairs(items) do
    field.draw(sprites[item.name], item.u, item.v, ticks // 15, item.fuse and 0xffffff)
  end
end

return loot
