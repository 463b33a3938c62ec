\set ON_ERROR_STOP on
\set QUIET on
SET client_encoding = 'UTF8';
SET client_min_messages = warning;
BEGIN ISOLATION LEVEL READ COMMITTED;
CREATE TEMPORARY TABLE new_plays (
  uid text NOT NULL, cabinet text NOT NULL, cabinet_name text NOT NULL,
  at timestamptz NOT NULL, clock_synced boolean NOT NULL, day date NOT NULL,
  local_id bigint NOT NULL, game text NOT NULL, initials text NOT NULL,
  score bigint NOT NULL, level bigint NOT NULL, seconds bigint NOT NULL,
  difficulty text NOT NULL, ruleset text NOT NULL, season bigint NOT NULL,
  finished boolean NOT NULL, deleted boolean NOT NULL, season_over boolean NOT NULL
) ON COMMIT DROP;
CREATE TEMPORARY TABLE new_events (
  uid text NOT NULL, cabinet text NOT NULL, cabinet_name text NOT NULL,
  at timestamptz NOT NULL, clock_synced boolean NOT NULL, day date NOT NULL,
  kind text NOT NULL, slot integer NOT NULL, amount bigint NOT NULL
) ON COMMIT DROP;
COPY new_plays FROM stdin;
b68f9bac8fdf2cf5058076aa664fed84	10000000a1b2c3d4	Pier	2026-12-25T19:03:08Z	0	2026-12-25	1	invaders	OLD	57	1	25	normal	v1-30d86be56152	1	0	0	1
817ef250a07d29e4d669bf25ca5129d6	10000000a1b2c3d4	Pier	2026-12-25T19:03:08Z	0	2026-12-25	2	drift	ORB	630	1	15	normal	v1-da06c0ec317e	1	0	0	1
074fd37e5070e8be8a428f79b03484b3	10000000a1b2c3d4	Pier	2026-12-25T19:03:09Z	0	2026-12-25	3	invaders	NOW	32	1	15	normal	v1-30d86be56152	2	0	0	0
49cdc28fccffb27be26e68eb7fad57a6	10000000a1b2c3d4	Pier	2026-12-25T19:03:09Z	0	2026-12-25	4	invaders	DEL	17	1	10	normal	v1-30d86be56152	2	0	1	0
\.
COPY new_events FROM stdin;
3040c8d3eb3eeb5ebdd93f32da43409e	10000000a1b2c3d4	Pier	2026-12-25T19:03:09Z	0	2026-12-25	season	0	0
704786ccfe3bedc01910f11c8634b23f	10000000a1b2c3d4	Pier	2026-12-25T19:03:08Z	1	2026-12-25	coin	1	50
9110a7b1cc0a7fb2ea9071665dd9d098	10000000a1b2c3d4	Pier	2026-12-25T19:03:08Z	1	2026-12-25	coin	1	50
5bc3d7f9660cf42ccbd27c4b3cffb177	10000000a1b2c3d4	Pier	2026-12-25T19:03:09Z	1	2026-12-25	coin	1	50
b2c55a216aaed3dc0bc1939d697f0da1	10000000a1b2c3d4	Pier	2026-12-25T19:03:09Z	1	2026-12-25	coin	1	50
\.
DO $$ BEGIN PERFORM pg_advisory_xact_lock(hashtext('coinop')); END $$;
DO $$ BEGIN IF to_regclass('coinop.plays') IS NULL THEN
  IF to_regnamespace('coinop') IS NULL THEN CREATE SCHEMA coinop; END IF;
  CREATE TABLE coinop.plays (LIKE new_plays, PRIMARY KEY (uid));
  CREATE TABLE coinop.events (LIKE new_events, PRIMARY KEY (uid));
  CREATE VIEW coinop.leaderboard AS SELECT * FROM (
    SELECT game,
      row_number() OVER (PARTITION BY game ORDER BY score DESC, at, local_id, uid)
        AS rank,
      initials, score, level, difficulty, ruleset, at AS played_at, cabinet,
      cabinet_name, uid
    FROM coinop.plays WHERE NOT deleted AND NOT season_over) ranked
  WHERE rank <= 100 ORDER BY game, rank;
  CREATE VIEW coinop.all_time_leaderboard AS SELECT * FROM (
    SELECT game,
      row_number() OVER (PARTITION BY game ORDER BY score DESC, at, local_id, uid)
        AS rank,
      initials, score, level, difficulty, ruleset, at AS played_at, cabinet,
      cabinet_name, uid
    FROM coinop.plays WHERE NOT deleted) ranked
  WHERE rank <= 100 ORDER BY game, rank;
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
ANALYZE new_plays, new_events;
UPDATE coinop.plays kept SET
  initials = CASE kept.initials WHEN '' THEN sent.initials ELSE kept.initials END,
  deleted = kept.deleted OR sent.deleted,
  season_over = kept.season_over OR sent.season_over
FROM new_plays sent WHERE sent.uid = kept.uid AND (
  (kept.initials = '' AND sent.initials <> '') OR sent.deleted > kept.deleted
  OR sent.season_over > kept.season_over);
INSERT INTO coinop.plays SELECT * FROM new_plays ON CONFLICT (uid) DO NOTHING;
INSERT INTO coinop.events SELECT * FROM new_events ON CONFLICT (uid) DO NOTHING;
COMMIT;
