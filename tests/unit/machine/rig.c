#include "rig.h"

#include <sqlite3.h>

#include "coinop/base/text.h"
#include "coinop/mask/mask.h"

static struct invocation invocation;

struct machine *rig_start(const char *const *settings)
{
	struct error error;

	invocation = (struct invocation){.config = config_create()};
	assert_true(simd_choose(&invocation.simd, &error));
	mask_use_simd(invocation.simd);
	text_copy(invocation.db_path, sizeof(invocation.db_path), scratch_path("scores.db"));
	assert_true(config_set(invocation.config, "display.kind=none", &error));
	assert_true(config_set(invocation.config, "audio.device=none", &error));
	for (; *settings; settings++)
		assert_true(config_set(invocation.config, *settings, &error));

	struct machine *machine = machine_create(&invocation, &error);
	if (!machine)
		fail_msg("%s", error.text);
	machine_tick(machine);
	return machine;
}

void rig_stop(struct machine *machine)
{
	struct error error;

	if (!machine_destroy(machine, &error))
		fail_msg("%s", error.text);
	invocation_finish(&invocation);
}

bool rig_is_on(const struct machine *machine, const char *screen)
{
	char name[32];

	cabinet_describe(machine->cabinet, name, sizeof(name));
	return strncmp(name, screen, strlen(screen)) == 0;
}

int64_t rig_query(const char *sql)
{
	sqlite3_stmt *statement;
	sqlite3 *db;

	assert_int_equal(
		sqlite3_open_v2(scratch_path("scores.db"), &db, SQLITE_OPEN_READONLY, NULL), 0);
	sqlite3_busy_timeout(db, 10000);
	assert_int_equal(sqlite3_prepare_v2(db, sql, -1, &statement, NULL), SQLITE_OK);
	assert_int_equal(sqlite3_step(statement), SQLITE_ROW);

	int64_t number = sqlite3_column_int64(statement, 0);
	sqlite3_finalize(statement);
	sqlite3_close(db);
	return number;
}

int rig_environment(const char *name, int fallback)
{
	const char *text = getenv(name);
	int64_t number = fallback;

	assert_true(!text || text_to_int(text, 1, INT32_MAX, &number));
	return (int)number;
}
