-- A tone is a wave, its length in ms, its first and last pitch, and its first and last loudness.

local sounds = {}

local function sound(name, ...)
  sounds[name] = coinop.sound(name, {...})
end

local function note(hz, ms, last_loudness)
  return {"pulse", ms, hz, hz, 42, last_loudness or 32}
end

sound("shot", {"pulse", 45, 1300, 500, 14, 0})
sound("drill", {"saw", 40, 95, 130, 30, 30}, {"noise", 65, 1500, 700, 30, 18})
sound("clink", {"triangle", 50, 2600, 2300, 26, 0})
sound("hit", {"square", 40, 330, 180, 24, 0})
sound("volley", {"triangle", 90, 620, 240, 36, 0})
sound("charge", {"saw", 600, 200, 1200, 6, 26})
sound("pop", {"noise", 180, 4000, 500, 52, 0})
sound("boom", {"square", 50, 140, 60, 70, 60}, {"noise", 600, 1800, 120, 80, 0})
sound("crash", {"noise", 120, 6000, 2000, 85, 70}, {"saw", 220, 500, 70, 70, 50},
      {"noise", 700, 1500, 90, 75, 0})
sound("gem", note(1047, 35), note(1568, 110, 0))
sound("gold", {"triangle", 35, 2093, 2637, 26, 6})
sound("raise", note(784, 45), note(1047, 45), note(1319, 45), note(1568, 160, 0))
sound("lower", {"triangle", 160, 520, 260, 40, 0})
sound("pickup", note(523, 55), note(659, 55), note(784, 55), note(1047, 55), note(784, 55),
      note(1047, 220, 0))
sound("shatter", {"noise", 60, 9000, 7000, 60, 40}, {"triangle", 320, 1800, 300, 60, 0})
sound("nova", {"saw", 160, 150, 1800, 40, 65}, {"noise", 800, 5000, 150, 75, 0})
sound("danger", {"square", 70, 988, 988, 28, 28}, {"square", 70, 740, 740, 28, 0})
sound("siren", {"saw", 450, 220, 440, 30, 50}, {"saw", 350, 440, 220, 50, 0})
sound("fanfare", note(523, 110), note(523, 110), note(523, 110), note(698, 330), note(880, 110),
      note(784, 110), note(880, 110), note(1047, 700, 0))

return sounds
