/* Release 3: money keeps its currency and share, the totals are posted in C, and runs are kept. */
#include "versions.h"

#define ADD_TO_EVENTS(column) ("ALTER TABLE events ADD COLUMN " column)

const char *const schema_version_3[] = {
	"DROP TRIGGER count_play",
	"DROP TRIGGER count_money",
	"DROP TRIGGER count_offer",
	"DROP TRIGGER empty_cash_box",
	"DROP TRIGGER reset_meters",
	"DROP VIEW daily_audit",
	"DROP VIEW counters",
	"DROP VIEW coins",
	"DROP VIEW collection_counts",
	"DROP VIEW collections",
	"DROP VIEW cabinet_status",
	"DROP VIEW credit_history",
	"DROP VIEW tournament_standings",
	"DROP VIEW play_history",
	"DROP TABLE days",

	("CREATE TRIGGER note_game AFTER INSERT ON plays BEGIN\n"
         "  INSERT INTO games VALUES (new.game, new.id)\n"
         "    ON CONFLICT (name) DO UPDATE SET last_play = new.id;\n"
         "END"),

	/* As in struct ledger_event. The currency is NULL until an older row has been posted. */
	ADD_TO_EVENTS("currency TEXT"),
	ADD_TO_EVENTS("venue_percent INTEGER"), /* NULL for NO_SHARE */
	ADD_TO_EVENTS("credits INTEGER NOT NULL DEFAULT 0"),
	ADD_TO_EVENTS("funding TEXT"),
	ADD_TO_EVENTS("earnings INTEGER NOT NULL DEFAULT 0"),
	ADD_TO_EVENTS("game TEXT"), /* of a charge or a refund */
	ADD_TO_EVENTS(
		"amends TEXT"), /* the uid of the collection that now has `amount` as its count */
	"CREATE INDEX events_amending ON events (amends) WHERE amends IS NOT NULL",

	"ALTER TABLE cash_counts ADD COLUMN venue_ppm INTEGER",
	"ALTER TABLE cash_counts ADD COLUMN venue TEXT",
	("INSERT OR IGNORE INTO cash_counts (uid, venue_percent)\n"
         "SELECT uid, 0 FROM events WHERE kind = 'collect'"),

	/* Whether its records came only by a restore, and how many coins were our own by then. */
	ADD_COUNT("cabinets", "is_restored"),
	ADD_COUNT("cabinets", "own_coins"),

	/* Written by a restore, so that a later one cannot reopen what it set aside. */
	"CREATE TABLE ended_tournaments (uid TEXT NOT NULL PRIMARY KEY, ends_at TEXT)",

	/* The old meters tell how many of version 1's plays came before the last reset. */
	("UPDATE plays SET after_event = iif(id >= (SELECT id FROM plays ORDER BY id LIMIT 1\n"
         "    OFFSET (SELECT max(plays) - min(plays) FROM meters)),\n"
         "  (SELECT ifnull(max(id), 0) FROM events WHERE kind = 'reset'), 0)\n"
         "WHERE after_event IS NULL"),

	/* The date of a daily challenge. A continue is `deleted` too, which keeps it off the
           tables. */
	"ALTER TABLE plays ADD COLUMN challenge TEXT",
	ADD_COUNT("plays", "continued"),
	("CREATE INDEX plays_by_challenge ON plays (challenge, game, score DESC)\n"
         "WHERE challenge IS NOT NULL"),

	/* That of the totals, and the share of rows that come without one. */
	"ALTER TABLE state ADD COLUMN currency TEXT",
	"ALTER TABLE state ADD COLUMN venue_percent INTEGER",

	/* The settings could not be read at the migration, nor have they been since. */
	ADD_COUNT("state", "awaits_terms"),

	/* The ids of the last rows that the totals include. */
	ADD_COUNT("state", "posted_event"),
	ADD_COUNT("state", "posted_play"),
	ADD_COUNT("state", "posted_reset"),

	("CREATE TABLE tills (\n"
         "  currency TEXT PRIMARY KEY,\n"
         "  takings INTEGER NOT NULL,\n"
         "  takings_since_reset INTEGER NOT NULL,\n"
         "  cash_box INTEGER NOT NULL,\n"
         "  venue_due INTEGER NOT NULL,\n"
         "  unshared INTEGER NOT NULL) WITHOUT ROWID"),

	("CREATE TABLE tallies (\n"
         "  day TEXT,\n"
         "  currency TEXT,\n"
         "  game TEXT,\n" COUNTER_COLUMNS ",\n"
         "  bonus_credits INTEGER NOT NULL DEFAULT 0,\n"
         "  earnings INTEGER NOT NULL DEFAULT 0,\n"
         "  venue_due INTEGER NOT NULL DEFAULT 0, -- in hundredths\n"
         "  records INTEGER NOT NULL DEFAULT 0,\n"
         "  unsynced_records INTEGER NOT NULL DEFAULT 0,\n"
         "  PRIMARY KEY (day, currency, game)) WITHOUT ROWID"),

	("CREATE TABLE runs (\n" COMMON_COLUMNS "  seconds INTEGER NOT NULL,\n"
         "  stopped_cleanly INTEGER NOT NULL,\n"
         "  clock_source INTEGER NOT NULL, -- the best that it has had\n"
         "  after_event INTEGER NOT NULL, -- the last ids before it\n"
         "  after_play INTEGER NOT NULL,\n"
         "  after_tournament INTEGER NOT NULL)"),

	("CREATE TABLE switches (\n"
         "  name TEXT NOT NULL PRIMARY KEY,\n"
         "  closures INTEGER NOT NULL,\n"
         "  last_at TEXT)"),

	// clang-format off
	("CREATE VIEW daily_audit AS\n"
	 "SELECT day, " COUNTER_FIGURES ", currency, clock_synced\n"
	 "FROM (SELECT day, unit AS currency, " TALLY_SUMS "\n"
	 "  FROM " TALLIES_BY("day", "tallies") " GROUP BY day, unit)"),

	("CREATE VIEW earnings_by_game AS\n"
	 "SELECT nullif(game, '') AS game, plays, paid_credits, earnings, play_seconds, currency\n"
	 "FROM (SELECT game, unit AS currency, " TALLY_SUMS "\n"
	 "  FROM " TALLIES_BY("game", "tallies") " GROUP BY game, unit)\n"
	 "WHERE game != '' OR earnings"),
	// clang-format on

	("CREATE VIEW counters AS\n"
         "SELECT period, " COUNTER_FIGURES ",\n"
         "  (SELECT nullif(currency, '') FROM state) AS currency\n"
         "FROM meters"),

	("CREATE VIEW takings_by_currency AS\n"
         "SELECT nullif(currency, '') AS currency, takings, takings_since_reset, cash_box\n"
         "FROM tills WHERE takings"),

	("CREATE VIEW cabinet_status AS\n"
         "SELECT season, balance, cash_box, nullif(currency, '') AS currency FROM state"),

	("CREATE VIEW coins AS\n"
         "SELECT e.id, uid, slot, amount, at AS inserted_at, clock_synced, day,\n"
         "  c.serial AS cabinet, c.name AS cabinet_name, venue_percent,\n"
         "  nullif(currency, '') AS currency\n"
         "FROM events e LEFT JOIN cabinets c ON c.id = e.cabinet WHERE kind = 'coin'"),

	("CREATE VIEW collections AS\n"
         "SELECT id, uid, amount, at AS collected_at, clock_synced, day,\n"
         "  nullif(currency, '') AS currency\n"
         "FROM events WHERE kind = 'collect'"),

	("CREATE VIEW collection_counts AS\n"
         "SELECT id, uid, collected_at, day, amount AS expected, latest AS counted,\n"
         "  latest - amount AS difference, ifnull(venue_percent, 0) AS venue_percent,\n"
         "  (ifnull(latest, amount) * coalesce(venue_ppm, venue_percent * 10000, 0) + 500000)\n"
         "    / 1000000 AS venue_share,\n"
         "  counted AS first_counted,\n"
         "  (SELECT count(*) FROM events WHERE amends = c.uid) AS amendments, currency\n"
         "FROM (SELECT *, ifnull((SELECT amount FROM events WHERE amends = collections.uid\n"
         "    ORDER BY id DESC), counted) AS latest\n"
         "  FROM collections LEFT JOIN cash_counts USING (uid)) c"),

	("CREATE VIEW credit_history AS\n"
         "SELECT id, uid, kind, iif(kind IN ('charge', 'clear'), -amount, amount) AS change,\n"
         "  credits AS bonus_credits, at AS changed_at, clock_synced, day, game, funding,\n"
         "  nullif(currency, '') AS currency\n"
         "FROM events WHERE kind IN (" CREDIT_KINDS ")"),

	/* Every window is partitioned by the id, so a query for one reads only that one's plays. */
	("CREATE VIEW tournament_standings AS\n"
         "SELECT name AS tournament, rank, initials, score, plays, tournament_id, game, r.id AS "
         "id\n"
         "FROM (SELECT *,\n"
         "    row_number() OVER (PARTITION BY tournament_id ORDER BY score DESC, id) AS rank\n"
         "  FROM (SELECT id, tournament AS tournament_id, upper(initials) AS initials, score,\n"
         "      row_number() OVER entrant AS place, count(*) OVER entrant AS plays\n"
         "    FROM plays WHERE tournament IS NOT NULL AND initials != '' AND NOT deleted\n"
         "    WINDOW entrant AS (PARTITION BY tournament, upper(initials) ORDER BY score DESC, id\n"
         "      ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING))\n"
         "  WHERE place = 1) r\n"
         "JOIN tournaments t ON t.id = tournament_id"),

	("CREATE VIEW play_history AS\n"
         "SELECT p.id, uid, game, initials, score, level, (ticks + 30) / 60 AS seconds,\n"
         "  difficulty, ruleset, season, at AS played_at, clock_synced, day, finished,\n"
         "  deleted AND NOT continued AS deleted, c.serial AS cabinet, c.name AS cabinet_name,\n"
         "  challenge, continued\n"
         "FROM plays p LEFT JOIN cabinets c ON c.id = p.cabinet"),

	("CREATE VIEW daily_scores AS\n"
         "SELECT id, game,\n"
         "  row_number() OVER (PARTITION BY challenge, game ORDER BY score DESC, id) AS rank,\n"
         "  initials, score, level, difficulty, ruleset, at AS played_at, clock_synced,\n"
         "  id IN (SELECT play FROM recordings) AS has_replay, challenge\n"
         "FROM plays WHERE challenge IS NOT NULL AND NOT deleted AND score > 0"),

	("CREATE VIEW running_time AS\n"
         "SELECT r.id, at AS started_at, seconds, stopped_cleanly, clock_synced, day,\n"
         "  c.serial AS cabinet, c.name AS cabinet_name\n"
         "FROM runs r LEFT JOIN cabinets c ON c.id = r.cabinet"),

	("CREATE VIEW switch_counts AS\n"
         "SELECT name AS switch, closures, last_at AS last_closed_at FROM switches ORDER BY rowid"),
	NULL,
};
