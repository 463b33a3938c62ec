/* The text of profiles, and what `coinop doctor` says of it and of the devices. */
#include <stdlib.h>

#include "coinop/base/rng.h"
#include "coinop/base/text.h"
#include "input/profile_file.h"
#include "rig.h"
#include "support/scratch.h"

static struct profile_set set;
static char said[8192];

static void note(void *context, const char *text)
{
	(void)context;
	text_append(said, sizeof(said), "%s\n", text);
}

static int parse(const char *text)
{
	struct profile_problems problems = {.report = note};

	set.count = 0;
	*said = '\0';
	profile_file_parse(&set, "my.conf", text, strlen(text), &problems);
	return problems.count;
}

TEST(the_built_in_profiles_are_sound)
{
	struct profile_problems problems = {.report = note};

	set.count = 0;
	*said = '\0';
	profile_file_load_built_in(&set, &problems);
	assert_string_equal(said, "");
	assert_non_null(profile_set_find(&set, "Picade"));
}

TEST(every_key_survives_being_named)
{
	char name[SOURCE_NAME_SIZE];

	for (int source = 1; source < SOURCE_COUNT; source++) {
		if (!source_is_button(source))
			continue;
		source_name(source, name);
		assert_int_equal(source_parse(name), source);
	}
}

TEST(an_owners_file_is_read_as_it_was_saved)
{
	scratch_write("controls.conf", "\xef\xbb\xbf[My Stick]\r\n"
	                               "  ID = 0079:0006 ; the red one\r\n"
	                               "\tFire = \"btn_base3, 299\"\r\n"
	                               "up = abs_y+ # upside down\r\n"
	                               "down = ABS_Y-\r\n"
	                               "start = None\r\n");
	rig_restart(INPUT_ALL);

	struct fake_device *stick = rig_plug(&zero_delay, USB_PORT(2));
	assert_works(stick, "296", "fire");
	assert_works(stick, "299", "fire");
	assert_works(stick, "288", "nothing");
	assert_works(stick, "297", "nothing");
	assert_works(stick, "ABS_Y+", "up");
	assert_works(stick, "ABS_X-", "left");
	assert_int_equal(rig_wizard()->phase, WIZARD_IDLE);
}

TEST(a_bad_line_is_named_and_the_rest_loads)
{
	static const char *const cases[][2] = {
		{"frie = KEY_A", "did you mean fire?"},
		{"fire = KEY_A KEY_NOPE", "\"KEY_NOPE\" is no key"},
		{"fire = ABS_X", "- or + after an axis"},
		{"fire = ABS_Y", "- or + after an axis"},
		{"fire = ABS_MT_SLOT+", "is no key"},
		{"fire = 768", "is no key"},
		{"fire = -", "is no key"},
		{"fire =", "or write none"},
		{"fire = KEY_U", "KEY_U is already up"},
		{"encoder = maybe", "write yes or no"},
		{"claim = mouse", "write keyboard or joystick"},
		{"fire", "key = value"},
	};
	char text[256];

	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		text_format(text, sizeof(text),
		            "[a]\nkind = keyboard\nup = KEY_U\n%s\ncoin = KEY_C\n", cases[i][0]);
		assert_int_equal(parse(text), 1);
		assert_contains(said, "my.conf:4: ");
		assert_contains(said, cases[i][1]);
		assert_int_equal(set.profiles[0].bindings.named,
		                 1 << SWITCH_P1_UP | 1 << SWITCH_COIN1);
	}
}

TEST(a_section_with_a_bad_condition_is_for_no_device)
{
	static const char *const lines[] = {
		"id = 79:6",   "id =",   "unit = 0",   "kind = mouse", "has = x",
		"name = it's", "port =", "up = KEY_U", "lacks =",      "has = 1 2 3 4 5",
	};
	char text[256];

	for (int i = 0; i < ARRAY_LEN(lines); i++) {
		text_format(text, sizeof(text), "[a]\n%s\nfire = KEY_A\n[b]\nkind = joystick",
		            lines[i]);
		assert_int_equal(parse(text), 1);
		assert_contains(said, "my.conf:2: ");
		assert_int_equal(set.count, 1);
		assert_string_equal(set.profiles[0].title, "b");
	}
	assert_int_equal(parse("fire = KEY_A"), 1);
}

/* What is written reads back without a problem, and is then written the same. */
static void assert_round_trip(void)
{
	static char first[INPUT_MAPPINGS_MAX_BYTES];
	static char second[INPUT_MAPPINGS_MAX_BYTES];
	int count = set.count;

	assert_true(profile_file_write(&set, first) < sizeof(first) - 1);
	parse(first);
	assert_string_equal(said, "");
	assert_int_equal(set.count, count);
	profile_file_write(&set, second);
	assert_string_equal(first, second);
}

TEST(the_largest_set_fits_and_more_is_refused)
{
	static char text[INPUT_MAPPINGS_MAX_BYTES];
	char *end = text;

	for (int i = 0; i <= PROFILE_SET_MAX; i++) {
		end += sprintf(end, "[%031d]\nname = %063d\nport = %063d\n", i, i, i);
		for (int n = 0; n < PROFILE_MAX_BINDINGS + (i == 0) && i < PROFILE_SET_MAX; n++)
			end += sprintf(end, "%s = %d\n", switch_names[n % SWITCH_COUNT],
			               KEY_KBDINPUTASSIST_PREV + n);
	}
	assert_int_equal(parse(text), 3);
	assert_contains(said, "at most 48 buttons");
	assert_contains(said, "at most 24 sections");
	assert_round_trip();
}

TEST(damaged_text_still_gives_a_set_that_can_be_saved)
{
	static const char sample[] =
		"[one]\nid = 0079:0006 045e:*\nname = \"A *\"\nport = usb-1.2\n"
		"unit = 2\nhas = ABS_X+\nencoder = yes\nup = ABS_Y- 300\n"
		"[two]\nlacks = 1 KEY_B\nclaim = joystick\n"
		"kind = keyboard\ncoin = none\nfire = KEY_A, KEY_B\n";
	struct rng rng = rng_seeded(1, 0);
	char text[sizeof(sample)];

	for (int round = 0; round < 500; round++) {
		memcpy(text, sample, sizeof(sample));
		for (int i = 0; i < 3; i++) {
			int place = rng_range(&rng, 0, (int)strlen(sample) - 1);

			text[place] = (char)rng_range(&rng, 1, 140);
		}
		parse(text);
		assert_round_trip();
	}
}

TEST(a_full_set_forgets_offers_before_mappings)
{
	static struct node node = {.name = "Stick", .identity = {"0079:0006", "", 1}};

	parse("[mine]\nid = 1234:5678\nfire = KEY_A\n");
	for (int i = 0; i < 2 * PROFILE_SET_MAX; i++) {
		text_format(node.identity.port, sizeof(node.identity.port), "usb-%d", i);
		assert_true(profile_is_for(profile_set_find_or_add(&set, &node), &node.identity));
	}
	assert_non_null(profile_set_find(&set, "mine"));
	assert_round_trip();
}

TEST(a_file_with_a_mistake_is_not_rewritten_for_an_offer)
{
	scratch_write("controls.conf", "[mine]\nid = 1234:5678\nfrie = KEY_A\n");
	rig_restart(INPUT_ALL);
	rig_plug(&zero_delay, USB_PORT(2));
	rig_wait_ms(16000);
	assert_int_equal(rig_wizard()->phase, WIZARD_IDLE);
	assert_int_equal(rig.saves, 0);
}

static void assert_doctor(enum input_devices devices, int failures, int warnings, const char *part)
{
	struct checkup checkup = {.out = fmemopen(said, sizeof(said), "w"), .area = "controls"};

	input_check(&(struct input_options){devices, .mappings_path = rig_mappings_path()},
	            &checkup);
	fclose(checkup.out);
	assert_contains(said, part);
	assert_int_equal(checkup.failures, failures);
	assert_int_equal(checkup.warnings, warnings);
}

TEST(the_doctor_names_each_fault)
{
	assert_doctor(INPUT_ALL, 1, 0, "no controls were found");
	assert_doctor(INPUT_JOYSTICKS, 0, 0, "through the window");

	struct fake_device *hat = fake_create(&picade, "gpio-keys/input0");
	assert_doctor(INPUT_ALL, 1, 1, "/dev/input/event0: Permission denied");
	fake_grant(hat);
	assert_doctor(INPUT_ALL, 0, 0, "is P1, by the profile \"picade\"");
	fake_key(hat, KEY_I, 1);
	assert_doctor(INPUT_ALL, 0, 1, "KEY_I (coin) is held down");
	fake_key(hat, KEY_I, 0);
	scratch_write("controls.conf", "[mine]\nkind = keyboard\nleft = none\nfrie = KEY_A\n");
	assert_doctor(INPUT_ALL, 1, 1, "player 1 has no left");
	assert_contains(said, "controls.conf:4: ");
	scratch_write("controls.conf", "[mine]\nkind = keyboard\nstart = none\n");
	fake_plug(&mouse, USB_PORT(2));
	assert_doctor(INPUT_ALL, 0, 1, "player 1 has no start");
	assert_contains(said, "(id 046d:c077) is no player: it is a mouse");
}

TEST(the_doctor_takes_nothing_from_a_running_cabinet)
{
	struct fake_device *state = rig_plug(&ipac, USB_PORT(2));

	fake_key(state, KEY_5, 1);
	fake_key(state, KEY_5, 0);
	assert_doctor(INPUT_ALL, 0, 0, "is P1+2");
	assert_true(state->grabbed);
	assert_int_equal(rig_tick().panel.coins[0], 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(the_built_in_profiles_are_sound),
		rig_test(every_key_survives_being_named),
		rig_test(an_owners_file_is_read_as_it_was_saved),
		rig_test(a_bad_line_is_named_and_the_rest_loads),
		rig_test(a_section_with_a_bad_condition_is_for_no_device),
		rig_test(the_largest_set_fits_and_more_is_refused),
		rig_test(damaged_text_still_gives_a_set_that_can_be_saved),
		rig_test(a_full_set_forgets_offers_before_mappings),
		rig_test(a_file_with_a_mistake_is_not_rewritten_for_an_offer),
		rig_test(the_doctor_names_each_fault),
		rig_test(the_doctor_takes_nothing_from_a_running_cabinet),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
