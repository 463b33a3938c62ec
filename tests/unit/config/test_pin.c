#include "config/config.h"
#include "support/unit.h"

static struct config *config;
static char menu[CONFIG_MENU_MAX_BYTES], last_good[CONFIG_LAST_GOOD_MAX_BYTES];

/* As a restart would, with what the start before has saved. */
static const char *pin_with(const char *file)
{
	if (config) {
		config_write_menu(config, menu);
		config_write_last_good(config, "id", last_good);
	}
	config_destroy(config);
	config = config_create();
	config_read_last_good(config, "id", last_good, strlen(last_good));
	config_read(config, LAYER_FILE, "c.conf", file, strlen(file));
	config_read(config, LAYER_MENU, "menu.conf", menu, strlen(menu));
	return config_settings(config)->rules.service_pin;
}

static int forget_all(void **fixture)
{
	(void)fixture;
	config_destroy(config);
	config = NULL;
	*menu = *last_good = '\0';
	return 0;
}

static void change(const char *assignment)
{
	assert_true(config_change(config, assignment, &(struct error){""}));
}

TEST(a_pin_keeps_its_zeros_and_outlasts_a_mistake)
{
	assert_string_equal(pin_with("[service]\npin = 0046\n"), "0046");
	assert_string_equal(pin_with("[service]\npin = 046\n"), "0046");
	assert_string_equal(pin_with("[servce]\npin =\n"), "0046");
	assert_string_equal(pin_with(""), "0046");
	assert_string_equal(pin_with("[service]\n"), "");
}

TEST(a_pin_that_was_never_good_locks_the_menu)
{
	assert_string_equal(pin_with("[service]\npin = 246\n"), SERVICE_PIN_LOCKED);
	assert_contains(config_problem(config, 1), "the service menu is locked");
	assert_string_equal(pin_with("[gpio]\npin = 17\n"), "");
	assert_string_equal(pin_with("[gpio]\npin = 2468\n"), "2468");
}

TEST(the_file_and_config_set_each_undo_the_other)
{
	pin_with("# none\n");
	change("service.pin=1357");
	assert_string_equal(pin_with("game.lives = 5\n"), "1357");
	assert_string_equal(pin_with("service.pin =\n"), "");
	change("service.pin=1357");
	assert_string_equal(pin_with("service.pin = 2468\nmistake\n"), "2468");
	change("service.pin=");
	assert_string_equal(pin_with("service.pin = 2468\n"), "");
}

TEST(the_printed_settings_give_the_same_pin_or_a_locked_menu)
{
	static char printed[16384];
	FILE *out = fmemopen(printed, sizeof(printed), "w");

	pin_with("service.pin = 86420\n");
	config_print(config, true, out);
	fclose(out);
	assert_null(strstr(printed, "86420"));
	assert_string_equal(pin_with(printed), "86420");
	assert_false(config_has_faults(config));
	forget_all(NULL);
	assert_string_equal(pin_with(printed), SERVICE_PIN_LOCKED);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_teardown(a_pin_keeps_its_zeros_and_outlasts_a_mistake, forget_all),
		cmocka_unit_test_teardown(a_pin_that_was_never_good_locks_the_menu, forget_all),
		cmocka_unit_test_teardown(the_file_and_config_set_each_undo_the_other, forget_all),
		cmocka_unit_test_teardown(the_printed_settings_give_the_same_pin_or_a_locked_menu,
	                                  forget_all),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
