#include <stdlib.h>

#include "rig.h"
#include "store/records/record.h"
#include "store/records/timestamp.h"

/* 2026-03-29, when clocks in central Europe go from 02:00 to 03:00. */
#define SPRING_MIDNIGHT_UTC 1774742400
#define HOUR 3600

static void assert_day(int64_t since_midnight_utc, int starts_minute, const char *day)
{
	assert_string_equal(
		timestamp_business_day(SPRING_MIDNIGHT_UTC + since_midnight_utc, starts_minute)
			.text,
		day);
}

TEST(the_business_day_turns_by_the_local_wall_clock)
{
	setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
	assert_string_equal(timestamp_utc(SPRING_MIDNIGHT_UTC + 61).text, "2026-03-29T00:01:01Z");
	assert_day(2 * HOUR - 1, 4 * 60, "2026-03-28");
	assert_day(2 * HOUR, 4 * 60, "2026-03-29");
	assert_day(-HOUR - 1, 0, "2026-03-28");
	assert_day(-HOUR, 0, "2026-03-29");

	setenv("TZ", "NZST-12", 1);
	assert_day(16 * HOUR + 1800, 4 * 60 + 30, "2026-03-30");
}

static void assert_serial(const char *expected)
{
	char serial[SERIAL_SIZE];

	record_cabinet_serial(scratch_path("root"), serial);
	assert_string_equal(serial, expected);
}

TEST(a_cabinet_is_its_board_before_its_card)
{
	assert_serial("unknown");
	scratch_write("root/etc/machine-id", "0123abcd\n");
	assert_serial("0123abcd");
	scratch_write("root/sys/firmware/devicetree/base/serial-number", "0000000000000000");
	assert_serial("0123abcd");
	scratch_write("root/sys/firmware/devicetree/base/serial-number", "00000000deadbeef");
	assert_serial("00000000deadbeef");
}

TEST(every_row_has_a_uid_a_cabinet_and_a_time)
{
	rig_open();
	for (int i = 0; i < 50; i++) {
		rig_money(LEDGER_COIN, 1, 10);
		rig_play(i);
	}
	rig_close();
	assert_sql("SELECT count(DISTINCT substr(uid, 1, 16)) + count(DISTINCT substr(uid, 17)) "
	           "FROM (SELECT uid, cabinet, cabinet_name, played_at AS at FROM play_history "
	           "UNION ALL SELECT uid, cabinet, cabinet_name, inserted_at FROM coins) "
	           "WHERE length(uid) = 32 AND cabinet != '' AND cabinet_name = 'Lobby' "
	           "AND unixepoch() - unixepoch(at) BETWEEN 0 AND 600",
	           "200");
	assert_sql("SELECT DISTINCT clock_synced FROM coins",
	           timestamp_now().clock_synced ? "1" : "0");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_business_day_turns_by_the_local_wall_clock),
		rig_test(a_cabinet_is_its_board_before_its_card),
		rig_test(every_row_has_a_uid_a_cabinet_and_a_time),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
