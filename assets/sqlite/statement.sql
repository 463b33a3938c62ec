-- The parts of the statement of one collection: the one in `chosen`, or for 0 the latest. They go
-- by ids and not by dates, so that they need no clock.
DROP TABLE IF EXISTS temp.this;
DROP TABLE IF EXISTS temp.previous;
DROP TABLE IF EXISTS temp.currencies;

CREATE TEMP TABLE this AS
SELECT * FROM events WHERE kind = 'collect' AND (SELECT id FROM chosen) IN (0, id)
ORDER BY id DESC LIMIT 1;

-- A visit makes a collection for each currency in the box, at once and with no event between.
CREATE TEMP TABLE previous AS
SELECT e.* FROM this, events e
WHERE e.kind = 'collect' AND e.id < this.id AND (
  e.currency IN ('', this.currency) OR this.currency = '' OR e.at != this.at
  OR e.id < (SELECT id FROM events WHERE id < this.id AND kind != 'collect' ORDER BY id DESC))
ORDER BY e.id DESC LIMIT 1;

CREATE TEMP VIEW IF NOT EXISTS since AS
SELECT * FROM events
WHERE id BETWEEN ifnull((SELECT id FROM previous), 0) AND (SELECT id FROM this)
  AND kind NOT IN ('collect', 'amend');

-- As in the totals, money with no currency is of the first that is named.
CREATE TEMP TABLE currencies AS
SELECT named, coalesce(nullif((SELECT currency FROM this), ''), named, '') AS own
FROM (SELECT (SELECT currency FROM since WHERE currency != '' ORDER BY id) AS named);

CREATE TEMP VIEW IF NOT EXISTS period AS
SELECT * FROM since
WHERE iif(currency = '', (SELECT ifnull(named, own) FROM currencies), currency)
  = (SELECT own FROM currencies);

CREATE TEMP VIEW IF NOT EXISTS statement_summary AS
SELECT c.id, c.day, this.clock_synced, expected, counted, difference, c.venue_percent, venue_share,
  ifnull(counted, expected) - venue_share AS owner_share, first_counted,
  (SELECT own FROM currencies) AS currency,
  (SELECT venue FROM cash_counts WHERE uid = c.uid) AS venue, name AS cabinet_name, serial,
  previous.id AS previous_id, previous.day AS previous_day,
  previous.clock_synced AS previous_clock_synced, sums.*,
  (SELECT replace(group_concat(DISTINCT currency), ',', ' and ') FROM since
    WHERE kind = 'coin' AND currency NOT IN ('', (SELECT own FROM currencies))) AS other_currencies
FROM this
JOIN collection_counts c ON c.id = (SELECT id FROM this)
JOIN (
  SELECT count(*) FILTER (WHERE kind = 'coin') AS coins,
    ifnull(sum(amount) FILTER (WHERE kind = 'coin'), 0) AS takings,
    count(*) FILTER (WHERE kind = 'service') AS service_credits,
    ifnull(sum(credits), 0) AS bonus_credits,
    ifnull(sum(amount) FILTER (WHERE kind = 'clear'), 0) AS cleared
  FROM period) sums
LEFT JOIN cabinets ON cabinets.id = this.cabinet
LEFT JOIN previous;

CREATE TEMP VIEW IF NOT EXISTS statement_coins AS
SELECT slot, amount AS value, count(*) AS coins, sum(amount) AS takings
FROM period WHERE kind = 'coin' GROUP BY slot, amount ORDER BY slot, amount;

CREATE TEMP VIEW IF NOT EXISTS statement_shares AS
SELECT ifnull(venue_percent, 0) AS venue_percent, sum(amount) AS takings
FROM period WHERE kind = 'coin' GROUP BY 1 ORDER BY min(id);

-- Past the best few, the games share a row, so that they fit on the page.
CREATE TEMP VIEW IF NOT EXISTS statement_games AS
SELECT iif(count(*) = 1, game, count(*) || ' others') AS game, sum(paid) AS paid,
  sum(bonus) AS bonus, sum(service) AS service, sum(earnings) AS earnings
FROM (
  SELECT game, sum((funding IS 'paid') * sign) AS paid, sum((funding IS 'bonus') * sign) AS bonus,
    sum((funding IS 'service') * sign) AS service, sum(earnings) AS earnings,
    row_number() OVER (ORDER BY game ISNULL, sum(earnings) DESC, game) AS place
  FROM (SELECT *, iif(kind = 'charge', 1, -1) AS sign FROM period WHERE funding NOTNULL OR earnings)
  GROUP BY game HAVING paid OR bonus OR service OR sum(earnings))
GROUP BY min(place, 8) ORDER BY min(place, 8);

CREATE TEMP VIEW IF NOT EXISTS statement_amendments AS
SELECT day, clock_synced, amount AS counted
FROM events WHERE amends = (SELECT uid FROM this) ORDER BY id;

DROP TABLE chosen;
