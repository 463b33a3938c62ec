
-- Cabinets take turns from here on.
DO $$ BEGIN PERFORM pg_advisory_xact_lock(hashtext('coinop')); END $$;
ANALYZE new_plays, new_events;

-- The ledger. Release 1 fills these tables by position, so a new column goes last, with a default.
DO $$ BEGIN IF to_regclass('coinop.plays') IS NULL THEN
  IF to_regnamespace('coinop') IS NULL THEN CREATE SCHEMA coinop; END IF;
  CREATE TABLE coinop.plays (LIKE new_plays, PRIMARY KEY (uid));
  CREATE TABLE coinop.events (LIKE new_events, PRIMARY KEY (uid));

  CREATE VIEW coinop.daily_takings AS
  SELECT cabinet, cabinet_name, day, count(*) FILTER (WHERE kind = 'coin') AS coins,
    coalesce(sum(amount) FILTER (WHERE kind = 'coin'), 0) AS takings,
    count(*) FILTER (WHERE kind = 'service') AS service_credits,
    count(*) FILTER (WHERE kind = 'play') AS plays,
    coalesce(sum(amount) FILTER (WHERE kind = 'play'), 0) AS play_seconds
  FROM (SELECT cabinet, cabinet_name, day, kind, amount FROM coinop.events
    WHERE kind IN ('coin', 'service')
    UNION ALL SELECT cabinet, cabinet_name, day, 'play', seconds FROM coinop.plays) ledger
  GROUP BY cabinet, cabinet_name, day;

  CREATE VIEW coinop.takings_by_cabinet AS
  SELECT cabinet, cabinet_name, sum(coins) AS coins, sum(takings) AS takings,
    sum(service_credits) AS service_credits, sum(plays) AS plays,
    sum(play_seconds) AS play_seconds, min(day) AS first_day, max(day) AS last_day
  FROM coinop.daily_takings GROUP BY cabinet, cabinet_name;
END IF; END $$;

-- No export takes back what another has put in the ledger: coins that a restore has lost were
-- taken all the same.
UPDATE coinop.plays kept SET
  initials = coalesce(nullif(sent.initials, ''), kept.initials),
  deleted = kept.deleted OR sent.deleted,
  season_over = kept.season_over OR sent.season_over
FROM new_plays sent WHERE sent.uid = kept.uid AND (
  sent.initials NOT IN ('', kept.initials) OR sent.deleted > kept.deleted
  OR sent.season_over > kept.season_over);
INSERT INTO coinop.plays SELECT * FROM new_plays ON CONFLICT (uid) DO NOTHING;
INSERT INTO coinop.events SELECT * FROM new_events ON CONFLICT (uid) DO NOTHING;

-- The leaderboards. A restore can undo a deletion or a season, and clones can disagree about a
-- play that they share, so each cabinet lists its best plays afresh in every export. A play that
-- only release 1 has sent is not `listed_by_cabinet`, and is ranked by its own flags.
DO $$
DECLARE
  sent new_cabinet := (SELECT new_cabinet FROM new_cabinet);
  previous record;
  statement text;
BEGIN
  IF to_regclass('coinop.cabinets') IS NULL THEN
    ALTER TABLE coinop.plays ADD COLUMN listed_by_cabinet boolean NOT NULL DEFAULT false;
    CREATE TABLE coinop.cabinets (
      LIKE new_cabinet, received_at timestamptz NOT NULL, replaced boolean NOT NULL,
      last_play text, season_best text[] NOT NULL, all_time_best text[] NOT NULL,
      PRIMARY KEY (exporter, cabinet, cabinet_name));
    CREATE TABLE coinop.cash_counts (LIKE new_cash_counts, PRIMARY KEY (uid));

    CREATE VIEW coinop.collections AS
    SELECT cabinet, cabinet_name, at AS collected_at, day, amount AS expected, counted,
      counted - amount AS difference, venue_percent,
      (coalesce(counted, amount) * venue_percent + 50) / 100 AS venue_share, uid
    FROM coinop.events LEFT JOIN (
      SELECT uid, nullif(counted, -1) AS counted, venue_percent FROM coinop.cash_counts) counts
      USING (uid)
    WHERE kind = 'collect';

    -- The slot of a bonus is the number of plays that it gave.
    CREATE VIEW coinop.daily_credit AS
    SELECT cabinet, cabinet_name, day,
      coalesce(sum(slot) FILTER (WHERE kind = 'bonus'), 0) AS bonus_credits,
      coalesce(sum(amount) FILTER (WHERE kind = 'bonus'), 0) AS bonus,
      coalesce(sum(amount) FILTER (WHERE kind LIKE 'refund%'), 0) AS refunded,
      coalesce(sum(amount) FILTER (WHERE kind = 'clear'), 0) AS cleared
    FROM coinop.events WHERE kind IN ('bonus', 'clear') OR kind LIKE 'refund%'
    GROUP BY cabinet, cabinet_name, day;

    CREATE VIEW coinop.cabinet_status AS
    SELECT cabinet, cabinet_name, received_at AS last_heard_at, nullif(warning, '') AS warning,
      last_played_at, cash_box
    FROM coinop.cabinets LEFT JOIN (
      SELECT cabinet, cabinet_name, max(at) AS last_played_at FROM coinop.plays
      GROUP BY cabinet, cabinet_name) played USING (cabinet, cabinet_name)
    WHERE NOT replaced;

    -- Whoever could read or export before still can.
    FOR statement IN
      SELECT format('GRANT %s ON %s TO %s', privilege_type, added,
        CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END)
      FROM (VALUES ('coinop.plays', 'coinop.cabinets, coinop.cash_counts'),
        ('coinop.daily_takings', 'coinop.collections, coinop.daily_credit, coinop.cabinet_status'))
        rights (model, added), pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner)))
      WHERE oid = model::regclass
    LOOP EXECUTE statement; END LOOP;

    FOR statement IN
      SELECT format($view$
        CREATE OR REPLACE VIEW coinop.%I AS SELECT * FROM (
          SELECT game,
            row_number() OVER (PARTITION BY game ORDER BY score DESC, at, local_id, uid) AS rank,
            initials, score, level, difficulty, ruleset, at AS played_at, cabinet, cabinet_name, uid
          FROM coinop.plays
          WHERE uid IN (SELECT unnest(%I) FROM coinop.cabinets WHERE NOT replaced)
            OR NOT (listed_by_cabinet OR %s)) ranked
        WHERE rank <= 100 ORDER BY game, rank$view$, name, list, is_off)
      FROM (VALUES ('leaderboard', 'season_best', 'deleted OR season_over'),
        ('all_time_leaderboard', 'all_time_best', 'deleted')) boards (name, list, is_off)
    LOOP EXECUTE statement; END LOOP;
  END IF;

  INSERT INTO coinop.cash_counts SELECT * FROM new_cash_counts ON CONFLICT (uid) DO NOTHING;

  -- The second finds plays that this machine sent as release 1, and has since lost to a restore.
  -- Joined by OR, the two would take quadratic time.
  UPDATE coinop.plays SET listed_by_cabinet = true
  WHERE NOT listed_by_cabinet AND uid IN (SELECT uid FROM new_plays);
  UPDATE coinop.plays SET listed_by_cabinet = true
  WHERE NOT listed_by_cabinet AND (cabinet, cabinet_name) = (sent.exporter, sent.cabinet_name);

  SELECT * INTO previous FROM coinop.cabinets
  WHERE (exporter, cabinet, cabinet_name) = (sent.exporter, sent.cabinet, sent.cabinet_name);

  -- An export that arrives after a later one. Neither sign is enough alone: a restore takes the
  -- count of saves back, and an unsynchronised clock may go back.
  IF sent.exported_at < least(previous.exported_at, previous.received_at)
    AND (sent.clock_synced OR sent.saves < previous.saves) THEN RETURN; END IF;

  -- The same cabinet under its old name or on its old board: this database has all of its plays,
  -- and it has fallen silent. If it was a clone after all, its next export brings it back.
  UPDATE coinop.cabinets SET replaced = true
  WHERE NOT replaced AND last_play IN (SELECT uid FROM new_plays)
    AND received_at < coalesce(previous.received_at, 'infinity');

  INSERT INTO coinop.cabinets
  SELECT sent.*, clock_timestamp(), false,
    (SELECT uid FROM new_plays ORDER BY local_id DESC LIMIT 1),
    coalesce(array_agg(uid) FILTER (WHERE season_rank <= 100 AND NOT season_over), '{}'),
    coalesce(array_agg(uid) FILTER (WHERE rank <= 100), '{}')
  FROM (SELECT uid, season_over,
      row_number() OVER (PARTITION BY game, season_over ORDER BY score DESC, local_id) season_rank,
      row_number() OVER (PARTITION BY game ORDER BY score DESC, local_id) AS rank
    FROM new_plays WHERE NOT deleted) ranked
  ON CONFLICT (exporter, cabinet, cabinet_name) DO UPDATE SET
    exported_at = excluded.exported_at, clock_synced = excluded.clock_synced,
    warning = excluded.warning, cash_box = excluded.cash_box,
    saves = excluded.saves, received_at = excluded.received_at, replaced = false,
    last_play = excluded.last_play, season_best = excluded.season_best,
    all_time_best = excluded.all_time_best;

-- A cabinet that is upgraded before the server must go on sending its takings.
EXCEPTION WHEN insufficient_privilege THEN
  RAISE WARNING 'plays and coins are stored, but leaderboards and status may be out of date: %',
    SQLERRM
  USING HINT = 'Export once as the owner of the schema coinop; many-cabinets.md lists the rights.';
END $$;
COMMIT;
