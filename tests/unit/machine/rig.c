#include "rig.h"

#include <sqlite3.h>

#include "coinop/mask/mask.h"
#include "mask/kernels.h"

static struct invocation invocation;

/* As a flag too, so that it holds when the settings are read again. */
void rig_set(const char *setting)
{
	struct error error;

	assert_true(config_set(invocation.config, setting, &error));
	invocation.options[invocation.option_count++] = (struct given_option){"set", setting};
}

struct machine *rig_start(const char *const *settings)
{
	struct error error;

	invocation = (struct invocation){.config = config_create()};
	assert_true(simd_choose(&invocation.simd, &error));
	mask_use_simd(invocation.simd);
	text_copy(invocation.db_path, sizeof(invocation.db_path), scratch_path("scores.db"));
	invocation.controls_path = path_sibling(invocation.db_path, CONTROLS_FILE);
	rig_set("display.kind=none");
	rig_set("audio.device=none");
	for (; *settings; settings++)
		rig_set(*settings);

	struct machine *machine = machine_create(&invocation, NULL, &error);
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
