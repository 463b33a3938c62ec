"""What no change of settings, backup, restore or slip of the hand may do to the books."""

import json
import shutil
import signal
from pathlib import Path

import pytest

from conftest import ROOT
from ledger_tools import add_event, cabinet, play, query, wait_for

POUNDS = ("--set", "coins.currency=GBP", "--set", "venue.share=35")
YEN = ("--set", "coins.currency=JPY", "--set", "venue.share=50")
RELEASE_2 = ROOT / "tests/system/cli/release-2"
MONEY = """SELECT takings, cash_box, (SELECT count(*) FROM collections)
           FROM counters, cabinet_status WHERE period = 'lifetime'"""


@pytest.fixture
def db(coinop, tmp_path):
    path = tmp_path / "state/scores.db"
    play(coinop, path, *POUNDS)
    return path


@pytest.fixture
def settings(tmp_path):
    (tmp_path / "etc").mkdir()
    return tmp_path / "etc/coinop.conf"


def report(coinop, *args):
    return json.loads(coinop(*args, "--format", "json").stdout)


def pick(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def other_board(coinop, path, takings):
    play(coinop, path)
    add_event(path, "coin", takings)
    query(path, f"UPDATE cabinets SET serial = '{path.stem}'")


def blank_card(db):
    for path in db.parent.iterdir():
        path.unlink()


def test_a_past_month_keeps_its_currency_and_share(coinop, db):
    add_event(db, "coin", 420, currency="GBP", venue_percent=35)
    february = ("audit", "--from", "2026-02", "--to", "2026-02")
    before = coinop(*february, *POUNDS).stdout
    assert "1    £4.20  £1.47" in before
    assert coinop(*february, *YEN).stdout == before

    add_event(db, "coin", 500, "2026-03-01", currency="JPY", venue_percent=50)
    assert coinop(*february, *YEN).stdout.split("Counters")[0] == before.split("Counters")[0]


def test_two_currencies_are_never_added_up(coinop, db):
    add_event(db, "coin", 420, currency="GBP", venue_percent=35)
    add_event(db, "coin", 500, currency="JPY", venue_percent=50)
    for by in ("day", "week", "month"):
        assert pick(report(coinop, "audit", "--by", by, "--to", "2026-02"),
                    "currency", "takings", "venue_share") == [("GBP", 420, 147), ("JPY", 500, 250)]
    text = coinop("audit", "--by", "month").stdout
    assert "In GBP: coins 1, takings £4.20" in text and "In JPY: coins 1, takings ¥500" in text
    assert "In the cash box: ¥500" in text and "£4.20 is in the cash box" in text
    assert "920" not in text and "9.20" not in text

    assert pick(report(coinop, "collect", "--counted", "¥400", *YEN),
                "currency", "expected", "counted", "venue_share") == [
        ("GBP", 420, None, 147), ("JPY", 500, 400, 200)]
    assert query(db, "SELECT * FROM takings_by_currency") == [
        ("GBP", 420, 420, 0), ("JPY", 500, 500, 0)]


def test_money_from_before_a_currency_and_a_share_were_set_is_collected_with_the_rest(coinop):
    db = coinop.folder / "state/scores.db"
    play(coinop, db)
    add_event(db, "coin", 300, currency="")
    add_event(db, "coin", 200, "2026-02-04", currency="GBP", venue_percent=35)
    assert pick(report(coinop, "collect", "--counted", "5.00", *POUNDS),
                "currency", "difference", "venue_share") == [("GBP", 0, 175)]
    assert "£5.00" in coinop("statement").stdout.split("Takings")[1].splitlines()[0]


def test_a_share_of_nothing_is_kept_and_no_share_is_settled_at_the_collection(coinop, db):
    add_event(db, "coin", 1000, currency="GBP", venue_percent=0)
    add_event(db, "coin", 200, "2026-02-04", currency="GBP")
    assert pick(report(coinop, "collect", *POUNDS), "venue_share") == [(70,)]
    assert pick(report(coinop, "audit", "--to", "2026-02"), "venue_share") == [(0,), (70,)]
    assert "£10.00 at 0%, £2.00 at 35%." in " ".join(coinop("statement").stdout.split())


@pytest.mark.parametrize("typed, counts", [
    ("50.00", [("EUR", None), ("GBP", 5000)]),
    ("£0.90", [("EUR", None), ("GBP", 90)]),
    ("€1", [("GBP", None), ("EUR", 100)]),
    ("0.90 EUR", [("GBP", None), ("EUR", 90)]),
])
def test_a_stray_coin_of_another_currency_gets_a_count_only_by_name(coinop, db, typed, counts):
    add_event(db, "coin", 5000)
    add_event(db, "coin", 100, currency="EUR")
    rows = report(coinop, "collect", "--counted", typed, *POUNDS)
    assert pick(rows, "currency", "counted") == counts
    assert query(db, "SELECT sum(cash_box) FROM takings_by_currency") == [(0,)]


@pytest.mark.parametrize("typed, meant", [
    ("50", ("GBP", 5000)), ("100", ("USD", 100)), ("0.90", ("USD", 90)), ("500", ("JPY", 500)),
    ("5,000", ("JPY", 5000)), ("$1", ("USD", 100)),
])
def test_the_advice_on_a_doubtful_count_can_be_followed(coinop, db, typed, meant):
    for currency, amount in (("GBP", 5000), ("CAD", 2000), ("USD", 100), ("JPY", 500)):
        add_event(db, "coin", amount, currency=currency)
    said = coinop("collect", "--counted", typed, *POUNDS, status=2).stderr
    assert "should hold £50.00 and " in said
    rows = report(coinop, "collect", "--counted", said.split("'")[1], *POUNDS)
    assert pick(rows, "currency", "counted")[-1] == meant


def test_a_count_is_read_in_the_currency_of_the_box(coinop, db):
    add_event(db, "coin", 420)
    assert "should hold £4.20" in coinop("collect", "--counted", "¥4", *YEN, status=2).stderr
    assert pick(report(coinop, "collect", "--counted", "4.10", *YEN), "currency", "counted") == [
        ("GBP", 410)]


def test_an_old_backup_is_reported_and_restored_by_its_own_settings(coinop, tmp_path):
    copy = shutil.copy(RELEASE_2 / "backup.db", tmp_path)
    march = ("audit", "--by", "month", "--to", "2026-03", *YEN)
    expected = [("EUR", 500, 200)]
    of_copy = report(coinop, *march, "--db", copy)
    assert pick(of_copy, "currency", "takings", "venue_share") == expected
    assert Path(copy).read_bytes() == (RELEASE_2 / "backup.db").read_bytes()
    coinop("restore", copy, *YEN)
    assert pick(report(coinop, *march), "currency", "takings", "venue_share") == expected


def test_old_records_take_the_settings_of_their_migration_once(coinop, tmp_path):
    (tmp_path / "state").mkdir()
    db = shutil.copy(RELEASE_2 / "scores.db", tmp_path / "state")
    play(coinop, db, *POUNDS)
    play(coinop, db, *YEN)
    coinop("restore", shutil.copy(RELEASE_2 / "scores.db", tmp_path), *YEN)
    assert query(db, "SELECT DISTINCT currency, venue_percent FROM coins") == [("GBP", 35)]
    assert query(db, "SELECT venue_percent, venue_share FROM collection_counts") == [(40, 180)]


@pytest.mark.parametrize("currency, share", [("GPB", "35"), ("GBP", "3 5"), ("pounds?", "third")])
def test_old_records_wait_for_settings_that_can_be_read(
        coinop, tmp_path, settings, currency, share):
    (tmp_path / "state").mkdir()
    db = shutil.copy(RELEASE_2 / "scores.db", tmp_path / "state")
    text = "[coins]\ncurrency = {}\n[venue]\nshare = {}\n"
    terms = "SELECT DISTINCT currency, venue_percent FROM coins"
    settings.write_text(text.format(currency, share))
    with cabinet(coinop, Path(db)) as process:
        if share != "35":
            assert "cannot be split" in coinop("collect", status=1).stderr
        settings.write_text(text.format("GBP", 35))
        process.send_signal(signal.SIGUSR2)
        wait_for(lambda: query(db, terms) == [("GBP", 35)])
    play(coinop, db, *YEN)
    assert query(db, terms) == [("GBP", 35)]
    assert query(db, "SELECT DISTINCT currency FROM daily_audit WHERE takings") == [("GBP",)]


def test_terms_that_come_late_leave_a_collected_coin_alone(coinop, tmp_path, settings):
    db = tmp_path / "state/scores.db"
    settings.write_text("[coins]\ncurrency = GPB\n")
    coinop("run", "--display", "none", "--frames", 5)
    add_event(db, "coin", 1000)
    coinop("backup", "early.db")
    coinop("collect")
    settings.write_text("[coins]\ncurrency = GBP\n[venue]\nshare = 40\n")
    play(coinop, db)
    coinop("restore", "early.db")
    play(coinop, db)
    assert pick(report(coinop, "audit", "--to", "2026-02"), "currency", "venue_share") == [
        ("GBP", 0)]


def test_a_mistyped_share_is_not_forgotten_with_its_file(coinop, db, settings):
    settings.write_text("[coins]\ncurrency = GBP\n[venue]\nshare = third\n")
    coinop("run", "--display", "none", "--frames", 5)
    settings.unlink()
    assert "cannot be split" in coinop("collect", status=1).stderr


def test_a_mistyped_count_is_amended_and_stays_on_record(coinop, db):
    add_event(db, "coin", 4250)
    [(first,)] = pick(report(coinop, "collect", "--counted", "24.50", *POUNDS), "id")
    coinop("collect", *POUNDS)
    said = coinop("collect", "--amend", first, "--counted", "42.50", *YEN).stdout
    assert "First count  £24.50\n  Counted      £42.50" in said and said.count("Expected") == 1
    assert query(db, "SELECT counted, difference, venue_share, first_counted, amendments "
                     "FROM collection_counts") == [(4250, 0, 1488, 2450, 1),
                                                   (None, None, 0, None, 0)]
    assert "(amended)" in coinop("audit", "--collections").stdout

    refused = coinop("collect", "--amend", 99, "--counted", "1.00", status=1)
    assert "no collection 99" in refused.stderr
    assert "--counted" in coinop("collect", "--amend", first, status=2).stderr
    assert "42.00" in coinop("collect", "--amend", first, "--counted", 42, status=2).stderr
    assert query(db, "SELECT sum(amendments), count(*) FROM collection_counts") == [(1, 2)]


def test_earnings_go_by_game(coinop, db):
    add_event(db, "coin", 300)
    for game, day in (("drift", "2026-02-03"), ("drift", "2026-03-03"), ("invaders", "2026-03-03")):
        add_event(db, "charge", 50, day, currency="GBP", game=game, funding="paid", earnings=50)
    rows = report(coinop, "audit", "--by", "game")
    assert pick(rows, "game", "plays", "paid_credits", "earnings", "currency") == [
        ("drift", 0, 2, 100, "GBP"), ("invaders", 1, 1, 50, "GBP")]
    assert pick(report(coinop, "audit", "--by", "game", "--to", "2026-02"), "game", "earnings") == [
        ("drift", 50)]
    coinop("collect")
    assert [tuple(row.values()) for row in rows] == query(db, "SELECT * FROM earnings_by_game")


def test_a_report_names_the_days_that_it_cannot_vouch_for(coinop, db):
    for day, clock_synced in ((1, 1), (2, 0), (3, 0), (4, 1), (6, 0)):
        add_event(db, "coin", 50, f"2026-02-0{day}", clock_synced=clock_synced)
    for by in ("day", "month"):
        assert "others:\n    2026-02-02 to 2026-02-03\n    2026-02-06\n" in coinop(
            "audit", "--by", by, "--to", "2026-02").stdout
    assert "clock" not in coinop("audit", "--to", "2026-02-01").stdout
    assert pick(report(coinop, "audit", "--to", "2026-02"), "clock_synced") == [
        (1,), (0,), (0,), (1,), (0,)]


def test_each_start_is_kept_with_how_it_ended(coinop, db):
    with cabinet(coinop, db) as process:
        process.kill()
    coinop("run", "--display", "none", "--frames", 70, "--set", "audio.device=none")
    killed, stopped = report(coinop, "audit", "--running")
    assert (killed["stopped_cleanly"], stopped["stopped_cleanly"]) == (0, 1)
    assert stopped["seconds"] >= 1 and "starts 2" in coinop("audit", "--running").stdout
    assert ("p2_fire", 0, None) in pick(report(coinop, "audit", "--switches"),
                                        "switch", "closures", "last_closed_at")


def test_a_new_cards_backup_keeps_the_old_books_beside_it(coinop, db, tmp_path):
    add_event(db, "coin", 100)
    coinop("backup", "good.db")
    play(coinop, db)
    assert "kept" not in coinop("backup", "good.db").stderr
    blank_card(db)
    play(coinop, db)
    assert "good.db.replaced-1" in coinop("backup", "good.db").stderr
    assert "kept" not in coinop("backup", "good.db").stderr
    assert sorted(path.name for path in tmp_path.glob("good*")) == ["good.db", "good.db.replaced-1"]
    assert query(tmp_path / "good.db.replaced-1", "SELECT count(*) FROM coins") == [(1,)]


def test_a_backup_keeps_the_only_copy_of_a_theme(coinop, db, tmp_path):
    add_event(db, "coin", 100)
    coinop("theme", "export", "neon")
    coinop("backup", "good.db", "--assets", "neon")
    assert "kept" not in coinop("backup", "good.db", "--assets", "neon").stderr
    files = query(tmp_path / "good.db", "SELECT name, data FROM sqlar")
    assert "good.db.replaced-1" in coinop("backup", "good.db").stderr
    assert query(tmp_path / "good.db.replaced-1", "SELECT name, data FROM sqlar") == files


def test_a_restore_puts_scores_back_and_forgets_no_money(coinop, db):
    add_event(db, "coin", 300)
    coinop("backup", "old.db")
    coinop("collect", "--counted", "3.00")
    statement = coinop("statement").stdout
    add_event(db, "coin", 100)
    coinop("scores", "delete", 1)
    coinop("scores", "new-season")
    coinop("tournament", "start", "Cup", "--game", "invaders")
    play(coinop, db)
    coinop("backup", "new.db")

    assert ("Kept 1 coin and 1 collection that the backup lacks. Set aside 1 play and 1 tournament"
            in coinop("restore", "old.db").stderr)
    assert query(db, MONEY) == [(400, 100, 1)] and coinop("statement").stdout == statement
    assert query(db, "SELECT id, season FROM high_scores, cabinet_status") == [(1, 1)]
    coinop("tournament", "start", "Plate", "--game", "invaders")
    assert query(db, "SELECT id FROM tournaments") == [(2,)]

    coinop("restore", "new.db")
    assert query(db, MONEY) == [(400, 100, 1)] and coinop("statement").stdout == statement
    assert query(db, "SELECT id, season FROM high_scores, cabinet_status") == [(2, 2)]


@pytest.mark.parametrize("backups", [["during.db"], ["before.db", "before.db", "during.db"]])
def test_a_restore_does_not_reopen_a_tournament(coinop, db, backups):
    coinop("backup", "before.db")
    coinop("tournament", "start", "Cup", "--game", "invaders")
    coinop("backup", "during.db")
    coinop("tournament", "stop")
    for backup in backups:
        coinop("restore", backup)
    assert "no tournament is running" in coinop("tournament", "stop", status=1).stderr


def test_a_new_card_that_has_taken_money_gets_the_old_books_in_front_of_its_own(coinop, db):
    add_event(db, "coin", 300)
    coinop("collect")
    statement = coinop("statement").stdout
    add_event(db, "coin", 50)
    coinop("backup", "old.db")
    blank_card(db)
    play(coinop, db, *POUNDS)
    add_event(db, "coin", 20)
    coinop("backup", "new.db")

    assert "Kept 1 coin that the backup lacks. Added 2 coins and 1 collection" in coinop(
        "restore", "old.db").stderr
    for again in ("new.db", "old.db"):
        assert query(db, MONEY) == [(370, 70, 1)] and coinop("statement").stdout == statement
        coinop("restore", again)


def test_a_damaged_database_gives_up_its_money_to_a_restore(coinop, db):
    coinop("backup", "old.db")
    add_event(db, "coin", 300)
    coinop("collect")
    with db.open("r+b") as file:
        file.write(bytes(4096))
    assert "Kept 1 coin and 1 collection" in coinop("restore", "old.db").stderr
    assert query(db, MONEY) == [(300, 0, 1)]


def test_restoring_another_cabinets_backup_is_undone_by_the_right_one(coinop, db, tmp_path):
    add_event(db, "coin", 300)
    coinop("collect")
    collections = query(db, "SELECT * FROM collections")
    coinop("backup", "ours.db")
    other_board(coinop, tmp_path / "theirs.db", 7000)
    assert "Added 1 coin" in coinop("restore", "theirs.db").stderr
    add_event(db, "coin", 20)
    assert "1 coin that an earlier restore brought" in coinop("restore", "ours.db").stderr
    assert query(db, MONEY) == [(320, 20, 1)]
    assert query(db, "SELECT * FROM collections") == collections


def test_a_new_board_keeps_only_the_backup_that_it_has_traded_on(coinop, db, tmp_path):
    other_board(coinop, tmp_path / "door.db", 1000)
    other_board(coinop, tmp_path / "snug.db", 7000)
    add_event(db, "coin", 50)
    coinop("restore", "snug.db")
    coinop("restore", "door.db")
    assert query(db, MONEY) == [(1050, 1050, 0)]
    query(db, """INSERT INTO events (uid, cabinet, at, clock_synced, day, kind, slot, amount)
                 SELECT lower(hex(randomblob(16))), cabinet, at, clock_synced, day, kind, slot, 20
                 FROM events WHERE kind = 'coin' AND amount = 50""")
    coinop("restore", "snug.db")
    coinop("restore", "door.db")
    assert query(db, MONEY) == [(1070, 1070, 0)]


def test_only_copies_that_hold_nothing_else_are_pruned(coinop, db):
    def copies(kind):
        return sorted(int(path.name.split("-")[1]) for path in db.parent.glob(f"*.{kind}-*[0-9]"))

    coinop("backup", "old.db")
    play(coinop, db)
    for _ in range(5):
        add_event(db, "coin", 10)
        coinop("restore", "old.db")
    assert copies("replaced") == [1, 5] and copies("backup") == [3, 4, 5]
    assert query(f"{db}.replaced-1", "SELECT count(*) FROM play_history") == [(2,)]

    # Another database is moved over this one, whose newest backup is then the last copy.
    play(coinop, "other.db")
    for path in [p for kind in ("*.replaced-*", "*-wal", "*-shm") for p in db.parent.glob(kind)]:
        path.unlink(missing_ok=True)
    shutil.move(coinop.folder / "other.db", db)
    for _ in range(5):
        play(coinop, db)
        with cabinet(coinop, db):
            pass
    assert copies("backup") == [5, 8, 9, 10]
