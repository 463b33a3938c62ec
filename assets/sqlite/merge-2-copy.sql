-- Puts in `main` what no restore can undo, in the order that merge-1-compare.sql has worked out.

UPDATE main.cabinets SET is_restored = false
WHERE serial IN (SELECT serial FROM old.cabinets WHERE NOT is_restored);

INSERT OR IGNORE INTO main.cabinets (serial, name, is_restored)
SELECT serial, name, is_restored FROM old.cabinets WHERE id NOT IN strangers;

CREATE TEMP TABLE new_cabinets AS
SELECT o.id AS cabinet, n.id AS new_cabinet
FROM old.cabinets o JOIN main.cabinets n USING (serial, name);

CREATE INDEX temp.sequence_by_backup_id ON sequence (backup_id);
UPDATE main.plays SET after_event = ifnull(
  (SELECT id FROM sequence WHERE backup_id <= after_event ORDER BY backup_id DESC), 0)
WHERE after_event NOTNULL AND EXISTS (SELECT 1 FROM sequence WHERE id != backup_id);

-- Of an event that both have, the old database's is taken: it may have been dated again.
CREATE TEMP TABLE only_in_backup AS
SELECT b.* FROM sequence s JOIN main.events b ON b.id = backup_id WHERE old_id ISNULL;
UPDATE only_in_backup SET id = (SELECT s.id FROM sequence s WHERE backup_id = only_in_backup.id);
CREATE TEMP TABLE seasons AS SELECT uid FROM main.events WHERE kind = 'season';
CREATE TEMP TABLE season AS SELECT season FROM main.state;

DELETE FROM main.events;
INSERT INTO main.events SELECT * FROM only_in_backup;
INSERT INTO main.events
SELECT s.id, uid, ifnull(new_cabinet, 0), at, clock_synced, day, o.kind, slot, amount, currency,
  venue_percent, credits, funding, earnings, game, amends
FROM sequence s JOIN old.events o ON o.id = old_id LEFT JOIN new_cabinets USING (cabinet);

UPDATE main.cabinets SET own_coins = ifnull(
  (SELECT min(own_coins) FROM old.cabinets o WHERE o.serial = cabinets.serial),
  (SELECT count(*) FROM main.coins
    WHERE cabinet IN (SELECT serial FROM main.cabinets WHERE NOT is_restored)))
WHERE is_restored;

REPLACE INTO main.cash_counts
SELECT * FROM old.cash_counts WHERE uid IN (SELECT uid FROM main.events);

-- A new season is of the scores, and so is undone. Its row stays, so that no id is used twice.
UPDATE main.events SET kind = iif(uid IN seasons, 'season', 'undone_season')
WHERE kind IN ('season', 'undone_season');
UPDATE main.state SET
  season = (SELECT season FROM temp.season), saves = 1 + max(saves, (SELECT saves FROM old.state)),
  awaits_terms = (SELECT awaits_terms FROM old.state)
    OR (awaits_terms AND EXISTS (SELECT 1 FROM only_in_backup));

-- The last run may go on, and must then find its own records, and no others, to date again.
DELETE FROM main.runs WHERE uid IN (SELECT uid FROM old.runs);
INSERT INTO main.runs
SELECT (SELECT ifnull(max(id), 0) FROM main.runs) + row_number() OVER (ORDER BY r.id), uid,
  new_cabinet, at, clock_synced, day, seconds, stopped_cleanly, clock_source,
  ifnull(
    iif(r.id = (SELECT max(id) FROM old.runs),
      (SELECT min(id) - 1 FROM sequence WHERE old_id > r.after_event), NULL),
    (SELECT ifnull(max(id), 0) FROM main.events)),
  (SELECT ifnull(max(id), 0) FROM main.plays), (SELECT ifnull(max(id), 0) FROM main.tournaments)
FROM old.runs r JOIN new_cabinets USING (cabinet);

INSERT INTO main.switches SELECT * FROM old.switches WHERE true
ON CONFLICT DO UPDATE SET closures = max(closures, excluded.closures),
  last_at = iif(last_at > ifnull(excluded.last_at, ''), last_at, excluded.last_at);

REPLACE INTO main.ended_tournaments
SELECT * FROM old.ended_tournaments UNION ALL SELECT uid, ends_at FROM old.tournaments WHERE stopped;
UPDATE main.tournaments SET stopped = 1, ends_at = e.ends_at
FROM main.ended_tournaments e WHERE tournaments.uid = e.uid;

-- A tournament that is set aside keeps its id to itself.
DELETE FROM main.sqlite_sequence WHERE name = 'tournaments'
  AND seq < (SELECT seq FROM old.sqlite_sequence WHERE name = 'tournaments');
INSERT INTO main.sqlite_sequence SELECT * FROM old.sqlite_sequence
WHERE name = 'tournaments' AND name NOT IN (SELECT name FROM main.sqlite_sequence);
