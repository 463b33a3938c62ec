-- Collect the gems. Each one that you take lets another mine loose.
-- Change anything here and save: the game starts again at once.

local game = {title = "NEW GAME", tagline = "GREED HAS ITS PRICE", portrait = true}

local SPEED = 2        -- pixels in a tick, of which there are 60 a second
local MINE_SPEED = 0.9
local GEMS_IN_A_LEVEL = 10

-- Pictures are PNGs beside this file. The number is how many frames lie side by side in one.
local ship = coinop.sprite("ship", 2)
local gem = coinop.sprite("gem", 4)
local mine = coinop.sprite("mine", 4)
local ring = coinop.sprite("ring")

-- A tone is a wave, its length in ms, its first and last pitch, and its first and last loudness.
-- For a file such as ding.wav, write just coinop.sound("ding").
local ding = coinop.sound("ding", {
  {"pulse", 50, 880, 880, 50, 50},
  {"pulse", 120, 1320, 1320, 50, 0},
})
local boom = coinop.sound("boom", {{"noise", 500, 2500, 200, 80, 0}})
local zap = coinop.sound("zap", {{"saw", 250, 200, 1600, 60, 0}})

game.help = {
  {ship, "THE STICK FLIES YOU"},
  {gem, "BE QUICK: UP TO 200"},
  {mine, "EACH GEM FREES A MINE"},
  {ring, "FIRE: ONE BLAST A LEVEL"},
}

local mines = coinop.group(mine, "bounce")
local width, height, x, y, gem_x, gem_y
local worth, gems, blasts, blast_ticks, safe_ticks, dying_ticks

-- Anywhere that is not near the ship.
local function free_place()
  while true do
    local at_x, at_y = coinop.random(8, width - 24), coinop.random(16, height - 24)
    if math.abs(at_x - x) + math.abs(at_y - y) > 90 then return at_x, at_y end
  end
end

local function add_mine()
  local at_x, at_y = free_place()
  local angle, speed = coinop.random() * 2 * math.pi, MINE_SPEED + coinop.level() / 10
  mines:add(at_x, at_y, math.cos(angle) * speed, math.sin(angle) * speed, coinop.random(4))
end

local function place_gem()
  gem_x, gem_y = free_place()
  worth = 200
end

local function take_gem()
  coinop.add_score(worth // 10 * 10)
  coinop.burst(gem_x + 5, gem_y + 5, {colors = {0xffffff, 0xb0f58c, 0x1a8a4a}})
  ding:play(gem_x, gems % GEMS_IN_A_LEVEL)
  gems = gems + 1
  if gems % GEMS_IN_A_LEVEL == 0 then
    coinop.next_level()
    blasts = blasts + 1
  end
  add_mine()
  place_gem()
end

local function blast()
  blasts, blast_ticks = blasts - 1, 15
  zap:play(x)
  for id, mine_x, mine_y in mines:each() do
    if (mine_x - x) ^ 2 + (mine_y - y) ^ 2 < 75 ^ 2 then
      mines:remove(id)
      coinop.add_score(100)
      coinop.burst(mine_x + 5, mine_y + 5)
    end
  end
end

local function fly(input)
  if input.left then x = math.max(x - SPEED, 0) end
  if input.right then x = math.min(x + SPEED, width - ship.width) end
  if input.up then y = math.max(y - SPEED, 0) end
  if input.down then y = math.min(y + SPEED, height - ship.height) end
  if input.pressed.fire and blasts > 0 then blast() end
end

-- Called once, when a player starts.
function game.start(setup)
  width, height = setup.width, setup.height
  x, y = width // 2, height // 2
  gems, blasts, blast_ticks, safe_ticks, dying_ticks = 0, 1, 0, 60, 0
  place_gem()
  add_mine()
end

-- Called 60 times a second. All that happens in the game happens here.
function game.tick(input)
  mines:move()
  blast_ticks, safe_ticks = math.max(blast_ticks - 1, 0), math.max(safe_ticks - 1, 0)
  if dying_ticks > 0 then
    dying_ticks = dying_ticks - 1
    if dying_ticks == 0 then
      coinop.lose_life()
      safe_ticks = 120
    end
    return
  end

  fly(input)
  worth = worth - 1
  if ship:hits(x, y, gem, gem_x, gem_y) then
    take_gem()
  elseif worth < 10 then   -- too slow
    add_mine()
    place_gem()
  end
  if safe_ticks == 0 and #mines:hits(ship, x, y) > 0 then
    boom:play(x)
    coinop.burst(x + 7, y + 6, {count = 80, speed = 90, ticks = 60})
    dying_ticks = 60
  end
end

-- Called for each picture. Whatever it changes is undone afterwards.
function game.draw()
  local frame = coinop.ticks() // 8

  coinop.outline(0, 0, width, height, 0x2c3566)
  gem:draw(gem_x, gem_y, frame)
  coinop.text(worth // 10 * 10, gem_x + 6, gem_y - 9, 0xb0f58c, "center")
  mines:draw(frame)
  if blast_ticks > 0 then coinop.circle(x + 7, y + 6, 80 - 5 * blast_ticks, 0xb3f7ff, 2) end
  if dying_ticks == 0 and (safe_ticks == 0 or frame % 2 == 0) then ship:draw(x, y, frame) end
  for i = 1, blasts do ring:draw(width - 13 * i - 2, 4) end
end

return game
