/*
 * `plays` and `events` are the ledger. Triggers keep running totals of them in `state`, `meters`,
 * `days` and `games`, so that no view has to read the whole ledger, and so that a row which is
 * offered twice, and refused by its uid, is counted once. Like the meters of a coin door, the
 * totals do not run backward when a row is removed by hand.
 */
#include "schema.h"

#include <stddef.h>

#include "coinop/base/util.h"

#define COMMON_COLUMNS                                                                             \
	"  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"                                                \
	"  uid TEXT NOT NULL UNIQUE,\n"                                                            \
	"  cabinet INTEGER NOT NULL REFERENCES cabinets,\n"                                        \
	"  at TEXT NOT NULL,\n"                                                                    \
	"  clock_synced INTEGER NOT NULL,\n"                                                       \
	"  day TEXT NOT NULL,\n"

#define COUNTER_COLUMNS                                                                            \
	"  slot1_coins INTEGER NOT NULL DEFAULT 0,\n"                                              \
	"  slot2_coins INTEGER NOT NULL DEFAULT 0,\n"                                              \
	"  takings INTEGER NOT NULL DEFAULT 0,\n"                                                  \
	"  paid_credits INTEGER NOT NULL DEFAULT 0,\n"                                             \
	"  service_credits INTEGER NOT NULL DEFAULT 0,\n"                                          \
	"  plays INTEGER NOT NULL DEFAULT 0,\n"                                                    \
	"  play_seconds INTEGER NOT NULL DEFAULT 0"

#define COUNT_PLAY "plays = plays + 1, play_seconds = play_seconds + (new.ticks + 30) / 60"

/* Service credit is spent first, so a charge is a paid credit only if that does not cover it. */
#define COUNT_EVENT                                                                                \
	"\n    slot1_coins = slot1_coins + (new.kind = 'coin' AND new.slot = 1),\n"                \
	"    slot2_coins = slot2_coins + (new.kind = 'coin' AND new.slot = 2),\n"                  \
	"    takings = takings + (new.kind = 'coin') * new.amount,\n"                              \
	"    service_credits = service_credits + (new.kind = 'service'),\n"                        \
	"    paid_credits = paid_credits +\n"                                                      \
	"      (new.kind = 'charge' AND new.amount > (SELECT service_balance FROM state))"

#define COUNTER_FIGURES                                                                            \
	"slot1_coins + slot2_coins AS coins, takings, service_credits, plays, play_seconds,\n"     \
	"  slot1_coins, slot2_coins, paid_credits,\n"                                              \
	"  coalesce((play_seconds + plays / 2) / nullif(plays, 0), 0) AS average_seconds"

static const char *const version_1[] = {
	("CREATE TABLE cabinets (\n"
         "  id INTEGER PRIMARY KEY,\n"
         "  serial TEXT NOT NULL,\n"
         "  name TEXT NOT NULL,\n"
         "  UNIQUE (serial, name))"),

	("CREATE TABLE plays (\n" COMMON_COLUMNS "  season INTEGER NOT NULL,\n"
         "  game TEXT NOT NULL,\n"
         "  initials TEXT NOT NULL,\n"
         "  score INTEGER NOT NULL,\n"
         "  level INTEGER NOT NULL,\n"
         "  ticks INTEGER NOT NULL,\n"
         "  difficulty TEXT NOT NULL,\n"
         "  ruleset TEXT NOT NULL,\n"
         "  finished INTEGER NOT NULL,\n"
         "  deleted INTEGER NOT NULL DEFAULT 0,\n"
         "  run INTEGER, -- with serial, how the program that wrote the row finds it again\n"
         "  serial INTEGER)"),

	"CREATE INDEX plays_by_rank ON plays (game, season, score DESC) WHERE NOT deleted",

	("CREATE TABLE recordings (\n"
         "  play INTEGER PRIMARY KEY REFERENCES plays,\n"
         "  bytes BLOB NOT NULL)"),

	("CREATE TABLE events (\n" COMMON_COLUMNS
         "  kind TEXT NOT NULL, -- coin, service, charge, collect, reset or season\n"
         "  slot INTEGER NOT NULL,\n"
         "  amount INTEGER NOT NULL)"),

	"CREATE INDEX events_collected ON events (id) WHERE kind = 'collect'",

	("CREATE TABLE state (\n"
         "  season INTEGER NOT NULL,\n"
         "  balance INTEGER NOT NULL,\n"
         "  service_balance INTEGER NOT NULL, -- the part of the balance that was given free\n"
         "  cash_box INTEGER NOT NULL,\n"
         "  saves INTEGER NOT NULL)"),
	"INSERT INTO state VALUES (1, 0, 0, 0, 0)",

	"CREATE TABLE meters (\n  period TEXT PRIMARY KEY,\n" COUNTER_COLUMNS ") WITHOUT ROWID",
	"INSERT INTO meters (period) VALUES ('lifetime'), ('since_reset')",

	"CREATE TABLE days (\n  day TEXT PRIMARY KEY,\n" COUNTER_COLUMNS ") WITHOUT ROWID",

	"CREATE TABLE games (name TEXT PRIMARY KEY, last_play INTEGER NOT NULL) WITHOUT ROWID",

	("CREATE TRIGGER count_play AFTER INSERT ON plays BEGIN\n"
         "  INSERT INTO games VALUES (new.game, new.id)\n"
         "    ON CONFLICT (name) DO UPDATE SET last_play = new.id;\n"
         "  INSERT INTO days (day) VALUES (new.day) ON CONFLICT (day) DO NOTHING;\n"
         "  UPDATE days SET " COUNT_PLAY "\n    WHERE day = new.day;\n"
         "  UPDATE meters SET " COUNT_PLAY ";\n"
         "END"),

	("CREATE TRIGGER count_money AFTER INSERT ON events\n"
         "WHEN new.kind IN ('coin', 'service', 'charge') BEGIN\n"
         "  INSERT INTO days (day) VALUES (new.day) ON CONFLICT (day) DO NOTHING;\n"
         "  UPDATE days SET" COUNT_EVENT "\n    WHERE day = new.day;\n"
         "  UPDATE meters SET" COUNT_EVENT ";\n"
         "  UPDATE state SET\n"
         "    cash_box = cash_box + (new.kind = 'coin') * new.amount,\n"
         "    balance = max(0, balance + iif(new.kind = 'charge', -1, 1) * new.amount),\n"
         "    service_balance = max(0, service_balance +\n"
         "      ((new.kind = 'service') - (new.kind = 'charge')) * new.amount);\n"
         "END"),

	("CREATE TRIGGER empty_cash_box AFTER INSERT ON events WHEN new.kind = 'collect' BEGIN\n"
         "  UPDATE events SET amount = (SELECT cash_box FROM state) WHERE id = new.id;\n"
         "  UPDATE state SET cash_box = 0;\n"
         "END"),

	("CREATE TRIGGER reset_meters AFTER INSERT ON events WHEN new.kind = 'reset' BEGIN\n"
         "  REPLACE INTO meters (period) VALUES ('since_reset');\n"
         "END"),

	("CREATE TRIGGER start_season AFTER INSERT ON events WHEN new.kind = 'season' BEGIN\n"
         "  UPDATE state SET season = season + 1;\n"
         "END"),

	("CREATE VIEW play_history AS\n"
         "SELECT p.id, uid, game, initials, score, level, (ticks + 30) / 60 AS seconds,\n"
         "  difficulty, ruleset, season, at AS played_at, clock_synced, day, finished, deleted,\n"
         "  c.serial AS cabinet, c.name AS cabinet_name\n"
         "FROM plays p LEFT JOIN cabinets c ON c.id = p.cabinet"),

	("CREATE VIEW high_scores AS\n"
         "SELECT id, game,\n"
         "  row_number() OVER (PARTITION BY game ORDER BY score DESC, id) AS rank,\n"
         "  initials, score, level, difficulty, ruleset, at AS played_at, clock_synced,\n"
         "  id IN (SELECT play FROM recordings) AS has_replay\n"
         "FROM games CROSS JOIN plays ON id IN (\n"
         "  SELECT id FROM plays\n"
         "  WHERE game = games.name AND season = (SELECT season FROM state) AND NOT deleted\n"
         "  ORDER BY score DESC, id LIMIT 100)\n"
         "ORDER BY game, rank"),

	("CREATE VIEW season_champions AS\n"
         "WITH RECURSIVE seasons (number) AS (\n"
         "  SELECT season FROM state UNION ALL SELECT number - 1 FROM seasons WHERE number > 1)\n"
         "SELECT id, game, season, initials, score, level, difficulty, ruleset, at AS played_at,\n"
         "  clock_synced\n"
         "FROM seasons CROSS JOIN games CROSS JOIN plays ON id = (\n"
         "  SELECT id FROM plays\n"
         "  WHERE game = games.name AND season = seasons.number AND NOT deleted\n"
         "  ORDER BY score DESC, id LIMIT 1)"),

	("CREATE VIEW all_time_records AS\n"
         "SELECT id, game, season, initials, score, level, difficulty, ruleset, played_at,\n"
         "  clock_synced\n"
         "FROM (SELECT *, row_number() OVER (PARTITION BY game ORDER BY score DESC, id) AS rank\n"
         "  FROM season_champions)\n"
         "WHERE rank = 1"),

	"CREATE VIEW daily_audit AS\nSELECT day, " COUNTER_FIGURES "\nFROM days",

	"CREATE VIEW counters AS\nSELECT period, " COUNTER_FIGURES "\nFROM meters",

	("CREATE VIEW coins AS\n"
         "SELECT e.id, uid, slot, amount, at AS inserted_at, clock_synced, day,\n"
         "  c.serial AS cabinet, c.name AS cabinet_name\n"
         "FROM events e LEFT JOIN cabinets c ON c.id = e.cabinet WHERE kind = 'coin'"),

	("CREATE VIEW collections AS\n"
         "SELECT id, uid, amount, at AS collected_at, clock_synced, day\n"
         "FROM events WHERE kind = 'collect'"),

	"CREATE VIEW cabinet_status AS SELECT season, balance, cash_box FROM state",
	NULL,
};

#define ADD_COUNT(table, column)                                                                   \
	("ALTER TABLE " table " ADD COLUMN " column " INTEGER NOT NULL DEFAULT 0")

/* Service credit is spent first, then bonus. A charge is a paid credit if they do not cover it. */
#define COUNT_MONEY                                                                                \
	"\n    slot1_coins = slot1_coins + (new.kind = 'coin' AND new.slot = 1),\n"                \
	"    slot2_coins = slot2_coins + (new.kind = 'coin' AND new.slot = 2),\n"                  \
	"    takings = takings + (new.kind = 'coin') * new.amount,\n"                              \
	"    service_credits = service_credits + (new.kind = 'service'),\n"                        \
	"    bonus_credits = bonus_credits + (new.kind = 'bonus') * new.slot,\n"                   \
	"    paid_credits = max(0, paid_credits - (new.kind = 'refund') + (new.kind = 'charge'\n"  \
	"      AND new.amount > (SELECT service_balance + bonus_balance FROM state)))"

#define CREDIT_KINDS                                                                               \
	"'coin', 'service', 'bonus', 'charge', 'clear', 'refund', 'refund_bonus', "                \
	"'refund_service'"

static const char *const version_2[] = {
	ADD_COUNT("state", "bonus_balance"),
	ADD_COUNT("state", "offer_paid"),
	ADD_COUNT("state", "offer_bonus"),
	ADD_COUNT("state", "clears"),
	ADD_COUNT("days", "bonus_credits"),
	ADD_COUNT("meters", "bonus_credits"),

	/*
         * New kinds of event:
         *   offer           `amount` of the coin before it counts towards an offer
         *   bonus           an offer gave `amount` of credit, which is `slot` plays
         *   start           a game started, so the offers begin again
         *   clear           `amount` of credit was taken away
         *   refund, refund_bonus, refund_service
         *                   the three parts of the price of a game that a shutdown cut short
         */
	"DROP TRIGGER count_money",
	("CREATE TRIGGER count_money AFTER INSERT ON events\n"
         "WHEN new.kind IN (" CREDIT_KINDS ") BEGIN\n"
         "  INSERT INTO days (day) VALUES (new.day) ON CONFLICT (day) DO NOTHING;\n"
         "  UPDATE days SET" COUNT_MONEY "\n    WHERE day = new.day;\n"
         "  UPDATE meters SET" COUNT_MONEY ";\n"
         "  UPDATE state SET\n"
         "    cash_box = cash_box + (new.kind = 'coin') * new.amount,\n"
         "    balance = balance + new.amount,\n"
         "    service_balance = service_balance +\n"
         "      (new.kind IN ('service', 'refund_service')) * new.amount,\n"
         "    bonus_balance = bonus_balance + (new.kind IN ('bonus', 'refund_bonus')) * "
         "new.amount\n"
         "  WHERE new.kind NOT IN ('charge', 'clear');\n"
         "  UPDATE state SET\n"
         "    balance = max(0, balance - new.amount),\n"
         "    service_balance = max(0, service_balance - new.amount),\n"
         "    bonus_balance = max(0, bonus_balance - max(0, new.amount - service_balance))\n"
         "  WHERE new.kind IN ('charge', 'clear');\n"
         "END"),

	("CREATE TRIGGER count_offer AFTER INSERT ON events\n"
         "WHEN new.kind IN ('offer', 'bonus', 'start', 'clear') BEGIN\n"
         "  UPDATE state SET offer_paid = offer_paid + new.amount WHERE new.kind = 'offer';\n"
         "  UPDATE state SET offer_bonus = offer_bonus + new.amount WHERE new.kind = 'bonus';\n"
         "  UPDATE state SET offer_paid = 0, offer_bonus = 0, clears = clears + (new.kind = "
         "'clear')\n"
         "  WHERE new.kind IN ('start', 'clear');\n"
         "END"),

	("CREATE TABLE cash_counts (\n"
         "  uid TEXT NOT NULL PRIMARY KEY, -- of the collection's event\n"
         "  counted INTEGER,\n"
         "  venue_percent INTEGER NOT NULL)"),

	("CREATE VIEW collection_counts AS\n"
         "SELECT id, uid, collected_at, day, amount AS expected, counted,\n"
         "  counted - amount AS difference, ifnull(venue_percent, 0) AS venue_percent,\n"
         "  (ifnull(counted, amount) * ifnull(venue_percent, 0) + 50) / 100 AS venue_share\n"
         "FROM collections LEFT JOIN cash_counts USING (uid)"),

	("CREATE VIEW credit_history AS\n"
         "SELECT id, uid, kind, iif(kind IN ('charge', 'clear'), -amount, amount) AS change,\n"
         "  (kind = 'bonus') * slot AS bonus_credits, at AS changed_at, clock_synced, day\n"
         "FROM events WHERE kind IN (" CREDIT_KINDS ")"),

	("CREATE VIEW credit_status AS\n"
         "SELECT balance, balance - bonus_balance - service_balance AS paid,\n"
         "  bonus_balance AS bonus, service_balance AS service, offer_paid AS towards_offer\n"
         "FROM state"),

	/*
         * The id of the last event before the play, or 0: the order that the two tables share, for
         * the clock may go back. It is NULL in the rows of version 1, which have only their times.
         */
	"ALTER TABLE plays ADD COLUMN after_event INTEGER",

	/* A ruleset's name depends on its masks, so all the plays of one ruleset share a row. */
	("CREATE TABLE masks (\n"
         "  ruleset TEXT NOT NULL PRIMARY KEY,\n"
         "  bytes BLOB NOT NULL)"),

	("CREATE TABLE tournaments (\n" COMMON_COLUMNS "  name TEXT NOT NULL,\n"
         "  game TEXT NOT NULL,\n"
         "  rules TEXT NOT NULL,\n"
         "  ends_at TEXT,\n"
         "  stopped INTEGER NOT NULL DEFAULT 0)"),
	"ALTER TABLE plays ADD COLUMN tournament INTEGER",
	"CREATE INDEX plays_by_tournament ON plays (tournament) WHERE tournament IS NOT NULL",

	("CREATE VIEW tournament_standings AS\n"
         "SELECT name AS tournament,\n"
         "  row_number() OVER (PARTITION BY t.id ORDER BY score DESC, best.id) AS rank,\n"
         "  initials, score, plays, t.id AS tournament_id, game, best.id AS id\n"
         "FROM tournaments t JOIN (\n"
         "  SELECT id, tournament, upper(initials) AS initials, score,\n"
         "    row_number() OVER (entrant ORDER BY score DESC, id) AS place,\n"
         "    count(*) OVER entrant AS plays\n"
         "  FROM plays WHERE tournament IS NOT NULL AND initials != '' AND NOT deleted\n"
         "  WINDOW entrant AS (PARTITION BY tournament, upper(initials))\n"
         ") best ON best.tournament = t.id AND place = 1"),

	"CREATE INDEX plays_by_day ON plays (day, game, score DESC) WHERE NOT deleted",
	NULL,
};

static const char *const *const steps[] = {version_1, version_2};

const struct schema schema_current = {ARRAY_LEN(steps), steps};
