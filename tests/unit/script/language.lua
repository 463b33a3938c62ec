-- What games have of Lua, and what the interface does. Each check is an assert.
local dot, pair = coinop.sprite("dot"), coinop.sprite("pair", 2)

local function keys_of(iterator, state)
  local keys = {}
  for key in iterator, state do
    keys[#keys + 1] = type(key) == "table" and key.name or tostring(key)
  end
  return table.concat(keys, " ")
end

local function check_order()
  local old, young = {name = "old"}, {name = "young"}
  local mixed = {b = 1, a = 1, ab = 1, [young] = 1, [old] = 1, [2.5] = 1, [-7] = 1, [true] = 1, 1}
  assert(keys_of(pairs(mixed)) == "true -7 1 2.5 a ab b old young")
  assert(keys_of(next, mixed) == keys_of(pairs(mixed)))
  assert(next({}) == nil and next({[pair] = 1, [dot] = 1}) == dot)

  local seen = ""
  for key in pairs(mixed) do
    mixed.ab, seen = nil, seen .. (type(key) == "string" and key or "")
  end
  assert(seen == "ab")

  for count = 0, 40 do
    local list = {}
    for i = 1, count do list[i] = {rank = coinop.random(5), age = i} end
    table.sort(list, function(a, b) return a.rank < b.rank end)
    for i = 2, count do
      assert(list[i - 1].rank * 100 + list[i - 1].age < list[i].rank * 100 + list[i].age)
    end
  end
end

local function near(a, b) return math.abs(a - b) <= 1e-13 * math.max(1, math.abs(b)) end

local function check_numbers()
  assert(2 ^ 10 == 1024 and -2 ^ 2 == -4 and 2 ^ 3 ^ 2 == 512 and 2 ^ -1 == 0.5 and 9 ^ 0.5 == 3)
  assert(2 * 3 ^ 2 == 18 and (2 ^ 3) ^ (1 + 1) == 64 and "2" ^ 2 == 4 and 0 ^ 0 == 1)
  assert(#"a^b" == 3 and #[==[^]]^]==] == 4 and #'\'^' == 2) -- ^ " [[
  assert(near(10 ^ 1.5, 31.622776601683793) and near(math.exp(20), 485165195.4097903))
  assert(near(math.sin(1), 0.8414709848078965) and near(math.cos(-100), 0.8623188722876839))
  assert(near(math.tan(4), 1.1578212823495777) and near(math.log(10), 2.302585092994046))
  assert(near(math.asin(0.5), math.pi / 6) and near(math.acos(-0.5), math.pi * 2 / 3))
  assert(math.log(1000, 10) == 3 and math.sin(math.pi) == 0 and math.atan(0, 0) == 0)
  assert(8 ^ (1 / 3) == 2 and require("coinop") == coinop)
  for degrees = -175, 180, 5 do
    local angle = math.rad(degrees)
    assert(near(math.atan(3 * math.sin(angle), 3 * math.cos(angle)), angle))
  end
end

local function check_text()
  assert(tostring({}) == "table" and tostring(print) == "function" and tostring(0 / 0) == "nan")
  assert(("%s %s %f %%p"):format({}, dot, -(0 / 0)) == "table userdata nan %p")
  assert(tostring(setmetatable({}, {__tostring = function() return "mine" end})) == "mine")
  assert(#"don’t" == 7)
end

local function check_classes()
  local Class = {size = 3}
  local object = setmetatable({}, Class)
  Class.__index, Class.__mode = Class, "v"
  assert(object.size == 3 and getmetatable(object) == Class)

  Class.__index = function(_, key) return key end
  assert(object.other == "other")
  object.kept = {}
  for _ = 1, 20000 do Class.garbage = {} end
  assert(rawget(object, "kept"))
end

local function check_sprites()
  assert(pair.width == 4 and pair.height == 4 and pair.frames == 2)
  assert(dot:hits(0, 0, dot, 3, 3) and not dot:hits(0, 0, dot, 4, 0))
  assert(dot:hits(0.9, 0, dot, -2.5, 0) and not dot:hits(0, 0, dot, -3.1, 0))
  assert(not pair:hits(0, 0, pair, 0, 0, 1, 2) and pair:hits(3, 3, pair, 0, 0, 3, 0))
end

local function check_groups()
  local group = coinop.group(pair, "remove", 3)
  local a, b, c = group:add(0, 0, 0.5, 0), group:add(10, 0, 0, 0, 2), group:add(380, 0, 5, 0)
  assert(tostring(group:add(0, 0)) == "nil" and group:count() == 3)
  group:move(0, 1, 0.25, 0)
  assert(group:get(c) == nil and table.concat({group:get(a)}, " ") == "0.75 1.0 0.75 0.0 1")
  assert(#group:hits(dot, 9, 0) == 0 and group:hits(dot, 11, 2)[1] == b)
  group:set(b, nil, 50)
  assert(table.concat({group:get(b)}, " ") == "10.25 50.0 0.25 0.0 2")

  local dots = coinop.group(dot)
  dots:add(200, 200)
  local near_b = dots:add(13, 53)
  local own, others = group:hits(dots)
  assert(#own == 1 and own[1] == b and others[1] == near_b and #dots:hits(dots) == 0)
  for id in group:each() do group:remove(id) end
  assert(group:count() == 0)

  local balls, rocks = coinop.group(dot, "bounce"), coinop.group(dot, "wrap")
  balls:add(315, 1, 2, -2)
  rocks:add(319, 0, 2, 0)
  balls:move()
  rocks:move()
  assert(table.concat({balls:get(1)}, " ", 3, 4) == "-2.0 2.0" and rocks:get(1) == -3)
end

local function check_terrain()
  local rock = coinop.terrain(-10, 20, 200, 50)
  rock:fill(40, 0, 100, 30)
  assert(rock:count() == 1000 and rock:solid(40, 20) and not rock:solid(140, 20))
  assert(rock:erase(dot, 38, 20) == 8 and not rock:hits(dot, 38, 20) and rock:hits(dot, 39, 20))
  rock:scroll(60, 1)
  assert(rock:count() == 892 and rock:solid(189, 30) and not rock:solid(189, 20))
  rock:place(0, 0)
  rock:add(pair, 0, 0, 2)

  local shots = coinop.group(dot)
  shots:add(50, 0)
  assert(shots:add(3, 3) == shots:hits(rock)[1])
  rock:clear()
  assert(rock:count() == 0)
end

return function()
  check_order()
  check_numbers()
  check_text()
  check_classes()
  check_sprites()
  check_groups()
  check_terrain()
  coinop.add_score(7)
end
