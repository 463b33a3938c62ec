/* The running cabinet as one of the writers of menu.conf. */
#include <unistd.h>

#include "app/files/settings_files.h"
#include "coinop/base/text.h"
#include "os/file.h"
#include "rig.h"

static void change_in_menu(struct machine *machine, const char *assignment)
{
	struct cabinet_requests requests = {0};

	text_copy(requests.assignment, sizeof(requests.assignment), assignment);
	machine_change_settings(machine, &requests);
}

static struct invocation command_beside(const struct machine *machine)
{
	struct invocation command = *machine->invocation;

	command.config = config_create();
	return command;
}

static const struct settings *read_saved(struct invocation *command)
{
	config_clear(command->config);
	assert_true(settings_files_read(command, command->config, &(struct error){""}));
	return config_settings(command->config);
}

TEST(the_menu_saves_over_no_change_that_it_has_not_heard_of)
{
	struct machine *machine = rig_start((const char *[]){NULL});
	struct invocation command = command_beside(machine);

	change_in_menu(machine, "game.lives=7");
	assert_true(settings_files_change(&command, "audio.volume=11", &(struct error){""}));
	change_in_menu(machine, "coins.price=30");
	change_in_menu(machine, "game.lives=8");
	rig_stop(machine);

	const struct settings *saved = read_saved(&command);
	assert_int_equal(saved->audio.volume, 11);
	assert_int_equal(saved->rules.price, 30);
	assert_int_equal(saved->rules.lives, 8);
	invocation_finish(&command);
}

TEST(a_change_that_cannot_be_saved_holds_and_is_saved_later)
{
	struct error error;

	assert_true(file_make_parents(scratch_path("menu.conf.new/"), &error));

	struct machine *machine = rig_start((const char *[]){NULL});
	struct invocation command = command_beside(machine);

	change_in_menu(machine, "coins.price=30");
	for (int tries = 0; tries < 60000 && !*machine->settings_sync.error.text; tries++) {
		change_in_menu(machine, "");
		usleep(1000);
	}
	assert_contains(machine->settings_sync.error.text, "menu.conf");
	assert_int_equal(config_settings(machine->invocation->config)->rules.price, 30);
	assert_int_equal(rmdir(scratch_path("menu.conf.new")), 0);
	rig_stop(machine);
	assert_int_equal(read_saved(&command)->rules.price, 30);
	invocation_finish(&command);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		scratch_test(the_menu_saves_over_no_change_that_it_has_not_heard_of),
		scratch_test(a_change_that_cannot_be_saved_holds_and_is_saved_later),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
