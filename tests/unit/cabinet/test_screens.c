/* Visits every page, and compares it with its picture. `make accept-pictures` takes a change. */
#include <stdlib.h>

#include "board/board.h"
#include "coinop/base/text.h"
#include "pictures.h"
#include "rig.h"
#include "toys/toy.h"

#define PICTURES "tests/unit/cabinet/pages"

static void look(const char *page)
{
	char name[64];

	text_format(name, sizeof(name), "%s%s", rig.layout ? "portrait-" : "", page);
	cabinet_draw(rig.cabinet, &rig.canvas);
	/* A new release changes the version in the service menu's heading, and that is no fault. */
	if (cabinet_in_service(rig.cabinet) && rig.menu->page != &menu_pattern)
		canvas_fill(&rig.canvas, (struct rect){canvas_width(&rig.canvas) - 100, 11, 84, 8},
		            COLOR_NIGHT_2);
	picture_compare(PICTURES, name, &rig.canvas, getenv("ACCEPT_PICTURES"));
}

static void fill_tables(void)
{
	static const char *const names[] = {"ACE", "ZED", "MAX", "", "J.K", "***", "R2", "SAM"};

	for (int i = 0; i < ARRAY_LEN(names); i++) {
		rig_add_score(INVADERS, names[i], 1210 - 147 * i, 0);
		rig_add_score(INVADERS_ARCADE, names[ARRAY_LEN(names) - 1 - i], 248500 - 34925 * i,
		              0);
	}
	rig.ledger.tables[INVADERS].all_time = (struct score_row){.initials = "OLD", .score = 1876};
	rig_set("cabinet.games=invaders, drift");
}

TEST(the_attract_loop)
{
	static const char *const names[] = {"title", "help", "demo", "table", "table-classic"};

	fill_tables();
	for (int i = 0; i < ARRAY_LEN(names); i++) {
		rig_tick(i == 0 ? 270 : 240);
		look(names[i]);
		rig_tap(0, CONTROL_RIGHT);
	}
	rig_tick(5);
	look("wipe");
	rig_tick(15);
	look("title-arriving");
	for (int i = 0; i < 3; i++)
		rig_tap(0, CONTROL_RIGHT);
	rig_tick(60);
	look("table-empty");
	assert_pictures_matched();
}

TEST(the_chooser)
{
	fill_tables();
	rig.two_sticks = true;
	rig_start(1);
	rig_tick(20);
	look("choose");
	rig_start(2);
	rig_tick(20);
	look("choose-duo");
	rig_set("cabinet.games=all");
	rig_tap(0, rig.layout == LAYOUT_PORTRAIT ? CONTROL_DOWN : CONTROL_RIGHT);
	rig_tick(20);
	look("choose-of-three");
	rig_set("cabinet.games=drift");
	rig_tick(20);
	look("choose-of-one");
	assert_pictures_matched();
}

TEST(a_paid_match)
{
	fill_tables();
	rig_set("coins.free_play=no");
	rig_set("coins.slot1_value=50");
	rig_set("game.lives=1");
	text_copy(rig.ledger.trouble, sizeof(rig.ledger.trouble), "DISK FULL");
	rig_tick(100);
	rig_start(1);
	look("refused");
	for (int i = 0; i < 9; i++)
		rig_coin(1);
	rig_tick(14);
	look("coin");
	rig_start(2);
	rig_start(2);
	rig_tick(60);
	look("ready");
	rig_play_on(0);
	rig_tick(30);
	look("game-over");
	rig_tick(SECONDS(2));
	look("summary");
	rig_wait_for("playing invaders-arcade");
	rig_play_on(0);
	rig_wait_for("initials");
	rig_tick(20);
	rig_tap(0, CONTROL_FIRE);
	rig_tap(0, CONTROL_RIGHT);
	rig_tick(8);
	look("initials");
	rig_wait_for("table");
	rig_tick(60);
	look("results");
	board_make_qr_code(&rig.leaderboard, "http://anchor.local:8080",
	                   (struct score_link[SEAT_COUNT]){0});
	rig_wait_for("qr code");
	rig_tick(60);
	look("qr-code");
	assert_pictures_matched();
}

TEST(a_game_for_two_at_once)
{
	rig.two_sticks = true;
	rig_set("game.lives=5");
	rig_start(2);
	rig_start(2);
	rig_tick(SECONDS(3));
	look("duo");
	rig_wait_for("game over");
	rig_tick(SECONDS(3));
	look("summary-duo");
	assert_pictures_matched();
}

TEST(a_game_that_has_a_fault)
{
	rig_set("coins.free_play=no");
	rig.authoring.fault =
		"/etc/coinop/games/catch/game.lua:12: attempt to perform arithmetic on a "
		"nil value (global 'sped')";
	rig_tick(30);
	look("fault");
	rig.authoring.is_watching = true;
	rig_tick(SECONDS(10));
	look("fault-in-a-window");
	assert_pictures_matched();
}

TEST(a_classic_game)
{
	rig_set("cabinet.games=invaders-classic");
	rig_set("game.lives=1");
	for (int i = 0; i < LEDGER_TABLE_ROWS; i++)
		rig_add_score(INVADERS, "TOP", 900 + i, 0);
	rig_tap(0, CONTROL_RIGHT);
	rig_tick(370);
	look("help-classic");
	rig_start(1);
	rig_play_on(0);
	rig_tick(SECONDS(3));
	look("summary-classic");
	assert_pictures_matched();
}

static void invent_a_cabinet(void)
{
	struct ledger_counters counters = {
		.coins = {1204, 77},
		.takings = 128100,
		.paid_credits = 1281,
		.service_credits = 12,
		.plays = 1290,
		.play_seconds = 201240,
	};

	fill_tables();
	rig.ledger.totals.lifetime = rig.ledger.totals.since_reset = counters;
	rig.ledger.totals.cash_box = rig.ledger.totals.unshared = 4300;
	rig.ledger.last_collection = (struct ledger_collection){true, {"EUR"}, 3900, 3850};
	rig.ledger.days[3].is_in_doubt = true;
	for (int i = 0; i < LEDGER_RECENT_DAYS; i++) {
		struct ledger_day *day = &rig.ledger.days[i];

		text_format(day->name, sizeof(day->name), "%.3s %d", hours_day_names[6 - i],
		            27 - i);
		day->counters.plays = 240 / (i + 1);
		day->counters.bonus_credits = 70 / (i + 1);
		day->counters.takings = 50 * (day->counters.plays - day->counters.bonus_credits);
	}
	rig_set("coins.currency=EUR");
	rig_set("venue.share=40");
	rig.controls.switches[SWITCH_P1_LEFT] = (struct switch_reading){true, false, 14};
	rig.controls.switches[SWITCH_COIN2] = (struct switch_reading){true, true, 1};
	rig.controls.device_count = 1;
	text_copy(rig.controls.devices[0], sizeof(rig.controls.devices[0]), "P1 USB GAMEPAD");
	text_copy(rig.facts.screen, sizeof(rig.facts.screen), "kms card1 HDMI-A-1 1920x1080 60 Hz");
	text_copy(rig.facts.sound, sizeof(rig.facts.sound), "sysdefault:CARD=vc4hdmi0");
	text_copy(rig.facts.cpu, sizeof(rig.facts.cpu), "governor performance, 54 C");
	rig.menu_is_invented = true;
	rig.facts.setting_count = 20;
	for (int i = 0; i < rig.facts.setting_count; i++)
		rig.facts.settings[i] = (struct menu_setting){"game.difficulty", "normal",
		                                              "How hard each game is", i == 2};
	rig.facts.settings[3] =
		(struct menu_setting){"cabinet.games", "drift, invaders-classic", "", false};
	rig.facts.settings[4] = (struct menu_setting){"¿Dónde? Ça, Œuf", "€1 £2 ¥3", "", false};
	rig.facts.settings[5] = (struct menu_setting){"Åse, Jürgen, Łódź", "¡Señor!", "", false};
	rig.facts.settings[6] =
		(struct menu_setting){"Straße, Ærø, Čech, Győr", "€1 £2 ¥3", "", false};
	rig.facts.settings[19] = (struct menu_setting){"audio: volume", "80", "", false};
	rig.facts.problem_count = 2;
	rig.facts.problems[0] =
		"coinop.conf:12: there is no setting game.lifes; did you mean game.lives?";
	rig.facts.problems[1] = "DISK FULL";
}

TEST(the_service_menu)
{
	static const char *const pages[] = {"SWITCH",   "PATTERN", "SOUND",  "SPEED",
	                                    "SETTINGS", "AUDITS",  "SCORES", "PROBLEMS"};

	invent_a_cabinet();
	rig_service_switch();
	rig_tick(20);
	look("service");
	for (int i = 0; i < ARRAY_LEN(pages); i++) {
		rig_menu_choose(pages[i]);
		look(pages[i]);
		menu_go(rig.menu, &menu_home);
	}
	rig_menu_choose("AUDITS");
	rig_menu_choose("COUNTERS");
	look("counters");
	rig_tap(0, CONTROL_LEFT);
	rig_menu_choose("COLLECT");
	rig_tap(0, CONTROL_DOWN);
	rig_tap(0, CONTROL_DOWN);
	look("count");
	rig_tap(0, CONTROL_RIGHT);
	look("question");
	menu_go(rig.menu, &menu_audits);
	rig.ledger.other_till = (struct ledger_totals){{"GBP"}, .cash_box = 150};
	rig_menu_choose("COLLECT");
	look("count-mixed");
	menu_go(rig.menu, &menu_home);
	rig_menu_choose("SHUT DOWN");
	look("shut-down");
	menu_go(rig.menu, &menu_home);
	rig_menu_choose("EXIT");
	look("exit");
	menu_go(rig.menu, &menu_home);
	rig_set("coins.free_play=no");
	rig_menu_choose("GIVE CREDIT");
	look("credit");
	assert_pictures_matched();
}

static void reply(enum helper_state state, const char *text)
{
	rig.facts.helper.state = state;
	text_copy(rig.facts.helper.text, sizeof(rig.facts.helper.text), text);
	rig_tick(1);
}

TEST(the_usb_stick_and_the_clock)
{
	rig.menu_is_invented = true;
	rig.facts.helper = (struct helper_reply){
		.item_count = 4,
		.items = {{1, RESTORE_SETTINGS, "coinop.conf", "", false},
	                  {2, RESTORE_THEME, "theme-winter", "", false},
	                  {3, RESTORE_ALL, "2026-03-14_2105", "Anchor-5f3a91", false},
	                  {4, RESTORE_ALL, "2026-03-02_1140", "Red-Lion-07c2e4", true}},
	};
	rig_service_switch();
	rig_tick(20);
	rig_menu_choose("USB STICK");
	look("stick");
	rig_menu_choose("SAVE");
	look("stick-waiting");
	reply(HELPER_DONE, "Saved as 2026-03-14_2105 in the folder coinop/Anchor-5f3a91. "
	                   "You can pull the stick out.");
	look("stick-done");
	rig_tap(0, CONTROL_RIGHT);
	reply(HELPER_WORKING, "");
	rig_menu_choose("RESTORE");
	reply(HELPER_DONE, "Choose what to restore, or pull the stick out.");
	look("stick-items");
	rig_menu_choose("03-02");
	look("stick-parts");
	rig_menu_choose("EVERYTHING");
	look("stick-question");
	reply(HELPER_WORKING, "");
	rig_menu_choose("YES");
	reply(HELPER_FAILED, "The stick was pulled out. Nothing was changed.");
	look("stick-failed");

	menu_go(rig.menu, &menu_home);
	rig.facts.clock = (struct clock_details){CLOCK_FROM_NOWHERE, {2026, 9, 30, 21, 5}, "CEST"};
	rig_menu_choose("CLOCK");
	look("clock");
	rig_menu_choose("SET");
	rig_tap(0, CONTROL_RIGHT);
	look("clock-month");
	assert_pictures_matched();
}

TEST(a_venue)
{
	rig_set("venue.name=The Anchor");
	rig_set("venue.message=Three plays for \u20ac1. Tournament on Friday!");
	rig_tap(0, CONTROL_RIGHT);
	rig_tick(20);
	look("venue");

	rig_set("venue.name=Caf\u00e9 de la Gare & Salle de Jeux");
	rig_set("coins.free_play=no");
	rig_set("hours.open=Mon-Sat 17:00-01:00");
	rig_set("hours.free_play=Mon-Thu 17:00-18:30, Sat 17:00-19:00");
	rig.clock = (struct wall_clock){true, .week_minute = 17 * 60 + 5};
	rig_tick(60);
	look("venue-free-play");
	rig_set("venue.name=Ψυχή Ёжика");
	rig_set("venue.message=Їжак, Љубав, ξενώνας: 50 ₽ {₴|₺}");
	look("venue-alphabets");

	rig_service_switch();
	rig_tick(20);
	rig_menu_choose("HOURS");
	look("hours");
	rig_menu_choose("OPENING");
	look("hours-days");
	rig_menu_choose("Monday");
	look("hours-time");
	menu_go(rig.menu, &menu_home);
	rig_menu_choose("SETTINGS");
	rig_menu_choose("difficulty");
	rig_tap(0, CONTROL_UP);
	look("setting");
	assert_pictures_matched();
}

/* White, which is the hardest for the prompt, under a red top. */
static void add_slides(int count)
{
	static uint32_t pixels[320 * 240];

	for (int i = 0; i < ARRAY_LEN(pixels); i++)
		pixels[i] = i < 240 * 20 ? COLOR_RED_2 : COLOR_WHITE;
	for (rig_artwork.slide_count = 0; rig_artwork.slide_count < count;)
		rig_artwork.slides[rig_artwork.slide_count++] =
			(struct slide){{{320, 240, pixels}, {240, 180, pixels}}};
}

static int turn_to_slide(enum control direction)
{
	do
		rig_tap(0, direction);
	while (rig.context->route.page != PAGE_SLIDE);
	return rig.context->slide;
}

TEST(slides_take_turns)
{
	rig_set("coins.free_play=no");
	add_slides(3);
	for (int round = 0; round < 4; round++)
		assert_int_equal(turn_to_slide(CONTROL_RIGHT), round % 3);
	rig_tick(SECONDS(8));
	assert_int_equal(rig.context->route.page, PAGE_HELP);
	assert_int_equal(turn_to_slide(CONTROL_LEFT), 0);
	assert_int_equal(turn_to_slide(CONTROL_LEFT), 2);
	rig_tick(20);
	look("slide");
	rig_tick(SECONDS(2));
	look("slide-credits");

	rig_coin(1);
	rig_tick(20);
	assert_int_equal(rig.context->route.page, PAGE_TITLE);
	rig_tick(SECONDS(1));
	turn_to_slide(CONTROL_RIGHT);
	rig_start(1);
	assert_false(cabinet_is_idle(rig.cabinet));
	add_slides(0);
	assert_pictures_matched();
}

TEST(a_tournament)
{
	fill_tables();
	rig_service_switch();
	rig_tick(20);
	rig_menu_choose("TOURNAMENT");
	look("tournament-plan");
	menu_close(rig.menu);
	rig_tick(1);

	rig_hold_tournament("Friday Night Cup", INVADERS, 2 * 3600 + 300);
	rig.ledger.standing_count = 6;
	memcpy(rig.ledger.standings, rig.ledger.tables[INVADERS_ARCADE].rows,
	       sizeof(rig.ledger.standings));
	rig_tap(0, CONTROL_RIGHT);
	rig_tick(60);
	look("tournament");
	rig_start(1);
	rig_tick(20);
	look("choose-tournament");

	rig_hold_tournament("The Anchor's Tenth Annual Winter Invitational", INVADERS, 1);
	rig.clock.seconds = 60;
	rig.ledger.standing_count = LEDGER_TABLE_ROWS;
	for (int i = 6; i < LEDGER_TABLE_ROWS; i++)
		rig.ledger.standings[i] = rig.ledger.tables[INVADERS].rows[i - 6];
	page_go(rig.context, (struct route){.page = PAGE_TOURNAMENT});
	rig_tick(90);
	look("tournament-won");
	assert_pictures_matched();
}

TEST(an_entry_in_a_tournament)
{
	fill_tables();
	rig_hold_tournament("Friday Night Cup", INVADERS_ARCADE, 0);
	rig_add_standing("ANN", 9100, 0);
	rig_add_standing("BOB", 20, 0);
	rig_start(2);
	rig_start(2);
	rig_play_on(0);
	rig_tick(SECONDS(2));
	look("entry-summary");
	rig_wait_for("playing invaders-arcade");
	rig_play_on(0);
	rig_wait_for("initials");
	rig_tick(20);
	look("entry-initials");
	for (int letter = 0; letter < INITIALS_LENGTH; letter++)
		rig_tap(0, CONTROL_FIRE);
	rig_wait_for("table");
	rig_tick(60);
	look("entry-results");

	rig_hold_tournament("Friday Night Cup", INVADERS_DUO, 0);
	rig_set("display.cocktail=yes");
	rig_wait_for("attract");
	rig_tick(30);
	look("tournament-on-hold");
	rig_service_switch();
	rig_tick(20);
	rig_menu_choose("TOURNAMENT");
	look("tournament-on-hold-menu");
	assert_pictures_matched();
}

TEST(the_pin)
{
	rig_set("service.pin=2468");
	rig_service_switch();
	rig_tick(20);
	for (int push = 0; push < 9; push++)
		rig_tap(0, CONTROL_UP);
	look("pin");
	rig_tap(0, CONTROL_FIRE);
	look("pin-wrong");
	assert_pictures_matched();
}

TEST(a_share_that_cannot_be_read)
{
	static const char file[] = "[venue]\nshare = half\n";

	config_read(rig.config, LAYER_FILE, "coinop.conf", file, strlen(file));
	rig_service_switch();
	rig_tick(20);
	rig_menu_choose("AUDITS");
	rig_menu_choose("COLLECT");
	look("count-refused");
	assert_pictures_matched();
}

TEST(prices_and_offers)
{
	rig_set("coins.free_play=no");
	rig_set("coins.currency=EUR");
	rig_set("coins.price=50");
	rig_set("coins.offers=100:3 200:7 500:20 1000:45");
	rig_tick(SECONDS(2));
	look("prices");
	rig_service_switch();
	rig_tick(20);
	rig_menu_choose("OFFERS");
	look("offers");
	assert_pictures_matched();
}

TEST(the_wizard)
{
	rig.controls.wizard = (struct wizard_status){WIZARD_OFFERED,
	                                             "DragonRise Inc. Generic USB Joystick",
	                                             "PRESS START 2",
	                                             "WAIT TO SKIP THIS ONE",
	                                             3,
	                                             9,
	                                             8};
	rig_tick(70);
	look("offer");
	rig.controls.wizard.phase = WIZARD_ASKING;
	rig_start(1);
	assert_screen("wizard");
	look("wizard");
	rig.controls.wizard = (struct wizard_status){
		WIZARD_SAVED, "ULTIMARC I-PAC 2", "SAVED, WITH NO COIN 1 OR 2",
		.hint = "IF A SLOT IS WIRED THERE, SET UP CONTROLS AGAIN"};
	look("wizard-no-coin");
	rig.controls.wizard.phase = WIZARD_IDLE;
	rig.panel.service_key = true;
	rig_tick(1);
	look("service-hint");
	assert_pictures_matched();
}

TEST(a_warning_is_not_written_over_the_wizards_offer)
{
	text_copy(rig.ledger.trouble, sizeof(rig.ledger.trouble), "DISK FULL");
	rig_tick(SECONDS(1));
	assert_true(rig_shows("DISK FULL"));
	rig.controls.wizard.phase = WIZARD_OFFERED;
	assert_false(rig_shows("DISK FULL"));
}

TEST(every_picture_is_of_a_page)
{
	assert_no_picture_is_left_over(PICTURES);
}

static int portrait_setup(void **fixture)
{
	int status = rig_setup(fixture);

	rig.layout = LAYOUT_PORTRAIT;
	return status;
}

#define in_both_layouts(name)                                                                      \
	rig_test(name), cmocka_unit_test_setup_teardown(name, portrait_setup, rig_teardown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		in_both_layouts(the_attract_loop),
		in_both_layouts(a_paid_match),
		in_both_layouts(the_chooser),
		in_both_layouts(a_game_for_two_at_once),
		in_both_layouts(a_game_that_has_a_fault),
		in_both_layouts(a_classic_game),
		in_both_layouts(the_service_menu),
		in_both_layouts(the_usb_stick_and_the_clock),
		in_both_layouts(a_venue),
		in_both_layouts(slides_take_turns),
		in_both_layouts(a_tournament),
		in_both_layouts(an_entry_in_a_tournament),
		in_both_layouts(the_pin),
		in_both_layouts(a_share_that_cannot_be_read),
		in_both_layouts(prices_and_offers),
		in_both_layouts(the_wizard),
		rig_test(a_warning_is_not_written_over_the_wizards_offer),
		cmocka_unit_test(every_picture_is_of_a_page),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
