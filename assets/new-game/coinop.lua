---@meta
-- What a game can call, for editors that use the Lua language server. The cabinet does not read
-- this file. The manual's page is "Games in Lua: the interface".

coinop = {}

---@class Controls
---@field left boolean
---@field right boolean
---@field up boolean
---@field down boolean
---@field fire boolean

---@class Input: Controls
---@field pressed Controls True only on the first tick

---@class Setup
---@field width integer
---@field height integer
---@field portrait boolean
---@field lives integer
---@field difficulty "easy"|"normal"|"hard"

---@class Game
---@field title string
---@field start fun(setup: Setup)
---@field tick fun(input: Input, input2: Input?)
---@field draw fun()
---@field tagline? string
---@field level_name? string
---@field help? (string|table)[]
---@field portrait? boolean
---@field seats? 1|2
---@field resume? fun()
---@field autopilot? fun(): Controls
---@field interface? 1

---@class Sprite
---@field width integer
---@field height integer
---@field frames integer
local Sprite = {}

---@class Group
local Group = {}

---@class Terrain
---@field width integer
---@field height integer
local Terrain = {}

---@class Sound
local Sound = {}

---@class Tune

---@class Burst
---@field count? number
---@field ticks? number
---@field colors? integer[]
---@field speed? number
---@field dx? number
---@field dy? number
---@field gravity? number

---Adds to the score, or takes away.
---@param points number
function coinop.add_score(points) end

---The last life ends the game. Players swap here.
function coinop.lose_life() end

---Up to 9.
function coinop.add_life() end

---Gives the new level.
---@return integer
function coinop.next_level() end

---Ends the game as complete.
function coinop.win() end

---The score so far.
---@return integer
function coinop.score() end

---With the one in play.
---@return integer
function coinop.lives() end

---From 1.
---@return integer
function coinop.level() end

---Since the start; 60 a second.
---@return integer
function coinop.ticks() end

---From low to high; from 1 to a lone argument; or with none, a fraction.
---@param low? number
---@param high? number
---@return number
function coinop.random(low, high) end

---Particles, which the cabinet moves and draws. Call it in game.tick.
---@param x number
---@param y number
---@param style? Burst
function coinop.burst(x, y, style) end

---Covers the stars.
---@param color? integer
function coinop.clear(color) end

---Size 1 is 6x8, 2 is 8x8, and 3 to 5 are multiples of that.
---@param text string|number
---@param x number
---@param y number
---@param color? integer
---@param align? "left"|"center"|"right"
---@param size? 1|2|3|4|5
function coinop.text(text, x, y, color, align, size) end

---A filled rectangle. Opacity is 0 to 1.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color integer
---@param opacity? number
function coinop.rect(x, y, width, height, color, opacity) end

---A rectangle one pixel thick.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color integer
function coinop.outline(x, y, width, height, color) end

---One pixel thick.
---@param x number
---@param y number
---@param x2 number
---@param y2 number
---@param color integer
function coinop.line(x, y, x2, y2, color) end

---A disc, or with a thickness a ring, by its centre.
---@param x number
---@param y number
---@param radius number
---@param color integer
---@param thickness? number
function coinop.circle(x, y, radius, color, thickness) end

---Loads name.png, a strip of frames. Call it at the top of the file.
---@param name string
---@param frames? integer
---@return Sprite
function coinop.sprite(name, frames) end

---By its top left. With a colour, just its shape.
---@param x number
---@param y number
---@param frame? number
---@param color? integer
function Sprite:draw(x, y, frame, color) end

---Whether a pixel is solid in both.
---@param x number
---@param y number
---@param other Sprite
---@param other_x number
---@param other_y number
---@param frame? number
---@param other_frame? number
---@return boolean
function Sprite:hits(x, y, other, other_x, other_y, frame, other_frame) end

---A crowd of bodies, moved, tested and drawn in C.
---@param sprite Sprite
---@param edge? "remove"|"bounce"|"wrap"|"keep"
---@param capacity? integer
---@return Group
function coinop.group(sprite, edge, capacity) end

---Gives its id, or nil if the group is full.
---@param x number
---@param y number
---@param dx? number
---@param dy? number
---@param frame? number
---@return integer?
function Group:add(x, y, dx, dy, frame) end

---Gives nil for a body that has gone.
---@param id integer
---@return number? x, number y, number dx, number dy, integer frame
function Group:get(id) end

---A nil leaves that as it is.
---@param id integer
---@param x? number
---@param y? number
---@param dx? number
---@param dy? number
---@param frame? number
function Group:set(id, x, y, dx, dy, frame) end

---Its id may be given to a later body.
---@param id integer
function Group:remove(id) end

---Removes them all.
function Group:clear() end

---How many there are.
---@return integer
function Group:count() end

---for id, x, y, dx, dy, frame in group:each() do
---@return fun(): integer, number, number, number, number, integer
function Group:each() end

---One tick. The shift is added to each place, and the pull to each speed.
---@param shift_x? number
---@param shift_y? number
---@param pull_x? number
---@param pull_y? number
function Group:move(shift_x, shift_y, pull_x, pull_y) end

---The ids that touch it. For a group, also the first of its ids that each touches.
---@param other Sprite|Terrain|Group
---@param x? number
---@param y? number
---@param frame? number
---@return integer[], integer[]
function Group:hits(other, x, y, frame) end

---A frame animates them all, each from its own.
---@param frame? number
function Group:draw(frame) end

---An empty mask, to build up and eat away.
---@param x number
---@param y number
---@param width number
---@param height number
---@return Terrain
function coinop.terrain(x, y, width, height) end

---A rectangle, or all of it.
---@param x? number
---@param y? number
---@param width? number
---@param height? number
function Terrain:fill(x, y, width, height) end

---A rectangle, or all of it.
---@param x? number
---@param y? number
---@param width? number
---@param height? number
function Terrain:clear(x, y, width, height) end

---Makes a shape solid.
---@param sprite Sprite
---@param x number
---@param y number
---@param frame? number
function Terrain:add(sprite, x, y, frame) end

---Gives how many pixels it took.
---@param sprite Sprite
---@param x number
---@param y number
---@param frame? number
---@return integer
function Terrain:erase(sprite, x, y, frame) end

---Whether the sprite touches it.
---@param sprite Sprite
---@param x number
---@param y number
---@param frame? number
---@return boolean
function Terrain:hits(sprite, x, y, frame) end

---One pixel.
---@param x number
---@param y number
---@return boolean
function Terrain:solid(x, y) end

---How many pixels are solid.
---@return integer
function Terrain:count() end

---Moves it on the field.
---@param x number
---@param y number
function Terrain:place(x, y) end

---Moves what is in it. What passes its edge is lost.
---@param dx number
---@param dy number
function Terrain:scroll(dx, dy) end

---In a colour, or tiled with a sprite.
---@param paint integer|Sprite
---@param rim_color? integer
function Terrain:draw(paint, rim_color) end

---Loads a file, or has tones: {{wave, ms, from_hz, to_hz, from_loudness, to_loudness}, ...}.
---@param name string
---@param tones? table[]
---@return Sound
function coinop.sound(name, tones) end

---From that side of the field.
---@param x? number
---@param semitones? number
function Sound:play(x, semitones) end

---Loads a file, or has a score: {bpm = 120, chords = "C G", {instrument, loudness, notes}, ...}.
---@param name string
---@param score? table
---@return Tune
function coinop.tune(name, score) end

---Plays until the next call. Danger is 0 to 100.
---@param tune? Tune
---@param danger? number
function coinop.music(tune, danger) end
