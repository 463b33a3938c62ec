-- Explosions, rings and floating words. None of them touches the rules.

local field = require("field")

local effects = {}

local BLAST_TICKS, RING_TICKS, WORD_TICKS = 27, 16, 45
local blast = coinop.sprite("blast", 7)
local shown = {}

function effects.burst(u, v, style)
  local x, y = field.xy(u, v)
  coinop.burst(x, y, style)
end

function effects.play(sound, u, v, semitones)
  sound:play((field.xy(u, v)), semitones)
end

function effects.blast(u, v, delay)
  shown[#shown + 1] = {u = u, v = v, age = -(delay or 0), ticks = BLAST_TICKS}
end

function effects.ring(u, v, radius, color)
  shown[#shown + 1] = {u = u, v = v, age = 0, ticks = RING_TICKS, radius = radius, color = color}
end

function effects.word(u, v, text, color)
  shown[#shown + 1] = {u = u, v = v, age = 0, ticks = WORD_TICKS, text = text, color = color}
end

function effects.big_blast(u, v, color)
  effects.blast(u, v)
  for i = 1, 6 do effects.blast(u + 21 * math.cos(i), v + 21 * math.sin(i), 2 + i % 3 * 3) end
  effects.ring(u, v, 52, color)
  effects.burst(u, v, {count = 36, speed = 130, ticks = 40})
end

function effects.tick(step)
  for i = #shown, 1, -1 do
    local effect = shown[i]
    effect.u, effect.age = effect.u - step, effect.age + 1
    if effect.age >= effect.ticks then table.remove(shown, i) end
  end
end

function effects.draw()
  for _, effect in ipairs(shown) do
    local x, y = field.xy(effect.u, effect.v)
    local part = effect.age / effect.ticks
    if effect.text then
      local margin = 3 * #effect.text
      x, y = field.clamp(x, margin, field.width - margin), math.max(y - 14 - 10 * part, 1)
      coinop.text(effect.text, x, y, effect.color, "center")
    elseif effect.radius then
      coinop.circle(x, y, effect.radius * part * (2 - part), effect.color, part < 0.6 and 2 or 1)
    elseif part >= 0 then
      field.draw(blast, effect.u, effect.v, 1 + 7 * part)
    end
  end
end

return effects
