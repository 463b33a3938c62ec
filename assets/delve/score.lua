-- Gems raise the multiplier, and it falls unless more are dug up.

local sounds = require("sounds")

local score = {multiplier = 1, gems = 0, fuse = 0, GEMS_A_STEP = 6, FUSE = 240}

local MOST = 8

function score.add(points)
  points = points * score.multiplier
  coinop.add_score(points)
  return points
end

-- Gives true if this gem raised the multiplier.
function score.count_gem()
  score.gems, score.fuse = (score.gems + 1) % score.GEMS_A_STEP, score.FUSE
  if score.gems > 0 or score.multiplier == MOST then return false end
  score.multiplier = score.multiplier + 1
  return true
end

function score.reset()
  score.multiplier, score.gems, score.fuse = 1, 0, 0
end

function score.tick()
  if score.fuse == 0 then return end
  score.fuse = score.fuse - 1
  if score.fuse > 0 then return end
  score.gems = 0
  if score.multiplier > 1 then
    score.multiplier, score.fuse = score.multiplier - 1, score.FUSE // 2
    sounds.lower:play()
  end
end

return score
