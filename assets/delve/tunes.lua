-- The music. Danger raises the tempo, and brings in the tracks that have a `from`.

local tunes = {}

-- A work song in D minor.
local song = [[
  d5 - . d5 f5 - d5 c5 | d5 - a4 - . . a4 c5 | d5 - . d5 f5 - g5 f5 | e5 - c5 - . . c5 e5 |
  f5 - . f5 a5 - f5 e5 | d5 - bb4 - . . d5 f5 | e5 - . e5 g5 f5 e5 d5 | c#5 - a4 - . . . . |
  bb5 - - a5 g5 - d5 - | a5 - - g5 f5 - d5 - | g5 - - f5 e5 - c5 e5 | f5 g5 a5 - - - . . |
  bb5 - - a5 g5 - bb5 - | a5 - f5 - d5 - f5 - | e5 - g5 - a5 - c#5 - | d5 - - . |]]
tunes.mine = coinop.tune("mine", {
  bpm = 120, frantic_bpm = 146, chords = "Dm Dm Bb C Dm Bb C A Gm Dm C F Gm Dm A Dm",
  {"lead", 44, song, pan = 10},
  {"brass", 34, song, semitones = -12, from = 55, pan = -25},
  {"pluck", 32, ". x . y . z . y |", lowest = "a3", pan = 50},
  {"bass", 60, "1 . 5 1 . 1 5 8 |", lowest = "f2"},
  {"drums", 56, "K . s . K k s . |", below = 45},
  {"drums", 62, "K . S k K . S . | K . S k K k S t |", from = 45},
  {"drums", 34, "h h o h h h o h |", from = 25, pan = -35},
})

-- A slow, creeping dance in E minor, six to the bar.
local creep = [[
  e5 - g5 b5 - a#5 | b5 - g5 e5 - . | e5 - g5 c6 - b5 | c6 - g5 e5 - . |
  a5 - c6 e6 - c6 | b5 - g5 e5 - g5 | f#5 - a5 g5 - f#5 | d#5 - - b4 - . |
  c5 e5 g5 c6 - - | d5 f#5 a5 d6 - - | b5 a5 g5 d5 - g5 | e5 - - . g5 b5 |
  c6 b5 a5 e5 - a5 | g5 f#5 e5 b4 - e5 | f#5 - b5 a5 - d#5 | e5 - - - - . |]]
tunes.grotto = coinop.tune("grotto", {
  bpm = 138, frantic_bpm = 168, chords = "Em Em C C Am Em B B C D G Em Am Em B Em",
  {"flute", 54, creep},
  {"bell", 32, creep, from = 55, pan = 35},
  {"pluck", 36, ". y z . z y |", lowest = "g3", pan = -45},
  {"bass", 60, "1 - . 5 - 8 |", lowest = "e2"},
  {"drums", 52, "K . h s . h | K . k s t t |"},
  {"drums", 44, "k h k S h o |", from = 45, pan = 25},
})

-- Bells over a racing figure, in F sharp minor.
local frost = [[
  c#6 - - f#5 - - a5 b5 | c#6 - e6 - c#6 - a5 - | d6 - - f#5 - - a5 b5 | b5 - g#5 - e5 - - . |
  c#6 - - f#5 - - a5 b5 | c#6 - e6 - a6 - e6 - | f#6 - - d6 - - b5 d6 | c#6 - - - g#5 - - . |
  a5 - b5 d6 | b5 - g#5 e5 | g#5 - c#6 e6 | c#6 - a5 f#5 |
  f#5 a5 d6 f#6 | e6 - b5 g#5 | f#5 - g#5 - | f5 - g#5 . |]]
tunes.glacier = coinop.tune("glacier", {
  bpm = 140, frantic_bpm = 166, chords = "F#m A D E F#m A Bm C# D E C#m F#m D E C#sus C#",
  {"bell", 56, frost},
  {"lead", 30, frost, semitones = -12, from = 50, pan = -25},
  {"pluck", 30, "x y z X z y x y z X Y X z y z y |", lowest = "c#4", pan = 50},
  {"pad", 26, "xyz |", lowest = "a3", pan = -45},
  {"bass", 56, "1 8 1 8 1 8 5 8 |", lowest = "f#2"},
  {"drums", 56, "K h S h K h S o |"},
  {"drums", 40, ". . k . . h . h . . k . . h s s |", from = 50, pan = -30},
})

-- A procession in C minor.
local dirge = [[
  c5 - - - g5 - - - | ab5 - - g5 eb5 - c5 - | f5 - - - c6 - - ab5 | g5 - - - d5 - b4 - |
  c5 - eb5 - g5 - c6 - | db6 - - c6 ab5 - f5 - | g5 - b5 - d6 - b5 - | c6 - - . |
  eb6 - c6 ab5 | d6 - bb5 f5 | bb5 - g5 eb5 | g5 - - - c5 d5 eb5 g5 |
  ab5 - f5 c6 | db6 - ab5 f5 | g5 - c6 d6 | b5 - g5 . |]]
tunes.abyss = coinop.tune("abyss", {
  bpm = 116, frantic_bpm = 148, chords = "Cm Ab Fm G Cm Db G Cm Ab Bb Eb Cm Fm Db Gsus G",
  {"brass", 48, dirge, semitones = -12},
  {"bell", 38, dirge, from = 35, pan = 30},
  {"pad", 30, "xyz |", lowest = "g3", pan = -45},
  {"pluck", 32, "x z X z y X Y X x z X z Y X z y |", lowest = "c4", from = 55, pan = 50},
  {"bass", 62, "1 . 1 1 1 . 1 1 1 . 1 1 8 . 5 . |", lowest = "f2"},
  {"drums", 62, "K . . k S . . . | K . t k S . T t |"},
  {"drums", 36, "h h h o h h h o |", from = 40, pan = -30},
})

-- For the guardians: a riff in A minor that leans on the note above.
local riff = [[
  a4 a4 e5 a4 a5 - g5 e5 | f5 - d5 bb4 f5 - e5 d5 | a4 a4 e5 a4 a5 - b5 c6 | b5 - g#5 e5 b5 - . . |
  c6 - a5 f5 c6 - d6 c6 | b5 - g5 d5 b5 - c6 b5 | bb5 - f5 d5 bb5 a5 g5 f5 | e5 g#5 b5 e6 - - . . |
]]
tunes.guardian = coinop.tune("guardian", {
  bpm = 144, frantic_bpm = 178, chords = "Am Bb Am E F G Bb E",
  {"lead", 46, riff},
  {"brass", 36, "xyz . . xyz . . xyz . |", lowest = "a3", pan = -35},
  {"bell", 34, riff, from = 70, pan = 40},
  {"bass", 62, "1 1 8 1 1 8 1 5 |", lowest = "e2"},
  {"drums", 64, "K h S k K h S h | K h S k K k S s | K h S k K h S h | K k S s T t T t |"},
})

return tunes
