-- Values to call every function with, and a list of the functions, found as a script would.
local dot, pair = coinop.sprite("dot"), coinop.sprite("pair", 2)
local tones = {{"saw", 90, 1400, 300, 60, 0}}
local score = {chords = "C Am", {"lead", 50, "c4 1 xyz - |"}, {"drums", 100, "K h |"}}

local function make_values()
  local crowd, rock = coinop.group(pair, "bounce", 70), coinop.terrain(-20, -20, 200, 300)
  for i = 1, 60 do crowd:add(i * 3, i * 2, 1, -1, i) end
  rock:fill(0, 0, 100, 100)
  return {
    0, 1, 2, 3, 5, -1, 63, 64, 65, 100, 204, 320, 0.5, -0.5, 2048, 4096, 4097, 16000, -16000,
    0xffffff, 1 << 31, -(1 << 31), 1 << 32, math.maxinteger, math.mininteger, 1e300, -1e300, 1e-300,
    math.huge, -math.huge, 0 / 0, true, false,
    "", "1", "dot", "pair", "arguments", "..", "center", "wrap", "keep", "#", "%s%d%q%a%-5.2f", "%",
    "a\0b", "\xff\xc3", ("W"):rep(300), ("c4 "):rep(99),
    {}, {1, 2, 3}, {"b", "a", 1}, {{}}, {colors = {1, 2}, count = 1e9, speed = -1e9, ticks = 1e9},
    {colors = {0.5}}, {colors = 1}, {count = "x"}, {gravity = 1e9, dy = 1e9, ticks = 600},
    tones, {{"noise", 5000, 20000, 0, 100, 100}}, {{"saw", 0 / 0}}, {{1}}, score,
    {chords = "|", {"bass", 1, "|"}}, {chords = "H", {"bass", 1, "1"}},
    {bpm = 1e9, chords = "C", {"bell", 100, " b9c0 | | XYZ", semitones = 1e9, lowest = "b9"}},
    {chords = "C", {"pad", 100, "x", lowest = "?"}},
    setmetatable({}, {__index = function(_, key) return key end}),
    function() return true end, print,
    dot, pair, dot, pair, crowd, coinop.group(dot, "wrap", 1), rock, coinop.terrain(0, 0, 1, 1),
    coinop.sound("zap", tones), coinop.tune("march", score),
  }, {sprite = pair, group = crowd, terrain = rock, sound = coinop.sound("zap")}
end

return make_values
