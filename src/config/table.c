/* Every setting. A new one is a row here and a member of struct settings. */
#include "coinop/base/text.h"
#include "setting.h"

#define AT(member) offsetof(struct settings, member)
#define LINES(key, role, most, what)                                                               \
	"gpio", key, SETTING_LINES, AT(gpio.lines[role]), "none",                                  \
		.max = (most), .reopens = true, .help = "The BCM line number of " what
#define AMOUNT(key, member, what)                                                                  \
	"coins", key, SETTING_AMOUNT, AT(member), "100", 1, MONEY_MOST,                            \
		.menu_step = 5, .sticky = true, .help = what

const char *const display_kind_names[] = {"auto", "kms", "fbdev", "window", "none", NULL};

static const char *const turns[] = {"0", "90", "180", "270", NULL};
static const char *const sound_outputs[] = {"auto", "usb", "hdmi", "jack", NULL};
static const char *const layouts[] = {"auto", "landscape", "portrait", NULL};

static const struct setting fixed[] = {
	{"cabinet", "name", SETTING_TEXT, AT(name), "coinop", .reopens = true,
         .help = "What reports and exports call this cabinet"},
	{"cabinet", "games", SETTING_GAMES, AT(rules.games), "all", .menu_step = 1,
         .help = "The games on offer"},
	{"cabinet", "theme", SETTING_TEXT, AT(theme), "", .reopens = true,
         .help = "A folder of PNGs that replace the built-in ones"},
	{"cabinet", "games_folder", SETTING_TEXT, AT(games_folder), "", .reopens = true,
         .help = "A folder of your own games' folders"},
	{"cabinet", "rude_initials", SETTING_WORDS, AT(rude_initials),
         "ASS CUM DIC DIK FAG FCK FUC FUK FUQ JIZ KKK NIG NGR SEX SHT TIT VAG", .reopens = true,
         .help = "Initials that the screen shows as ***"},

	{"coins", "free_play", SETTING_YES_NO, AT(rules.free_play), "yes", .menu_step = 1,
         .sticky = true, .help = "Games start without coins"},
	{AMOUNT("price", rules.price, "One play, in the currency's smallest unit")},
	{AMOUNT("slot1_value", rules.slot_values[0],
                "What a coin in the first slot is really worth")},
	{AMOUNT("slot2_value", rules.slot_values[1],
                "What a coin in the second slot is really worth")},
	{"coins", "offers", SETTING_OFFERS, AT(rules.offers), "", .sticky = true,
         .help = "Money put in and the plays that it buys in all, such as 100:3 200:7"},
	{"coins", "continues", SETTING_YES_NO, AT(rules.continues), "yes", .menu_step = 1,
         .help = "A lost arcade game may go on for another credit"},
	{"coins", "currency", SETTING_CURRENCY, AT(rules.currency), "none",
         .choices = currency_names, .menu_step = 1, .sticky = true, .help = "How money is shown"},

	{"audit", "day_starts", SETTING_TIME, AT(day_starts_minute), "04:00", .reopens = true,
         .help = "The local time at which a business day starts"},

	{"game", "lives", SETTING_NUMBER, AT(rules.lives), "3", 1, GAME_MAX_LIVES, .menu_step = 1,
         .help = "Lives at the start of a game"},
	{"game", "difficulty", SETTING_CHOICE, AT(rules.difficulty), "normal",
         .choices = difficulty_names, .menu_step = 1, .help = "How hard the games are"},

	{"display", "kind", SETTING_CHOICE, AT(display.kind), "auto", .choices = display_kind_names,
         .reopens = true, .help = "How the picture is shown"},
	{"display", "device", SETTING_DEVICE, AT(display.device), "auto", .reopens = true,
         .help = "The graphics card or frame buffer"},
	{"display", "connector", SETTING_DEVICE, AT(display.connector), "auto", .reopens = true,
         .help = "The socket that the screen is plugged into"},
	{"display", "mode", SETTING_MODE, AT(display.mode), "auto", .reopens = true,
         .help = "The screen's size and refresh rate"},
	{"display", "rotate", SETTING_CHOICE, AT(display.quarter_turns), "0", .choices = turns,
         .menu_step = 1, .help = "Degrees to turn the picture clockwise"},
	{"display", "layout", SETTING_CHOICE, AT(display.layout), "auto", .choices = layouts,
         .menu_step = 1, .help = "A wide or a tall picture; auto fills the screen"},
	{"display", "cocktail", SETTING_YES_NO, AT(rules.cocktail), "no", .menu_step = 1,
         .help = "Turn the picture over for player 2's turn"},
	{"display", "margin", SETTING_NUMBER, AT(display.margin), "0", 0, 20, .menu_step = 1,
         .help = "Percent kept clear at each edge, for overscan"},
	{"display", "scanlines", SETTING_YES_NO, AT(display.scanlines), "no", .menu_step = 1,
         .help = "Dark lines between the rows, as on a tube"},
	{"display", "fill", SETTING_YES_NO, AT(display.fill), "no", .menu_step = 1,
         .help = "As large as fits, even at an uneven scale"},
	{"display", "aspect", SETTING_ASPECT, AT(display.aspect), "auto",
         .help = "The screen's shape, if its pixels are not square"},

	{"audio", "device", SETTING_DEVICE, AT(audio.device), "auto", .reopens = true,
         .help = "The ALSA device, or none"},
	{"audio", "output", SETTING_CHOICE, AT(audio.output), "auto", .choices = sound_outputs,
         .menu_step = 1, .help = "Where the sound goes; usb is also an I2S board"},
	{"audio", "volume", SETTING_NUMBER, AT(audio.volume), "80", 0, 100, .menu_step = 5,
         .help = "Loudness, in percent"},
	{"audio", "music", SETTING_NUMBER, AT(audio.music), "70", 0, 100, .menu_step = 10,
         .help = "Loudness of the music; 0 for none"},
	{"audio", "set_mixer", SETTING_YES_NO, AT(audio.set_mixer), "yes",
         .help = "Keep the card's own mixer at 0 dB"},
	{"audio", "attract", SETTING_YES_NO, AT(rules.attract_sound), "no", .menu_step = 1,
         .help = "Sound while nobody is playing"},

	{"venue", "name", SETTING_TEXT, AT(rules.venue_name), "",
         .help = "The venue, on the attract screen and the leaderboard"},
	{"venue", "message", SETTING_TEXT, AT(rules.venue_message), "",
         .help = "A line under its name"},
	{"venue", "share", SETTING_NUMBER, AT(rules.venue_percent), "0", 0, 100, .menu_step = 5,
         .sticky = true, .help = "The venue's percentage of the takings"},

	{"hours", "open", SETTING_HOURS, AT(rules.open_hours), "",
         .help = "When the screen and sound are on; always, if none are given"},
	{"hours", "free_play", SETTING_HOURS, AT(rules.free_hours), "", .sticky = true,
         .help = "When games start without coins"},

	{"service", "pin", SETTING_PIN, AT(rules.service_pin), "", .sticky = true,
         .help = "4 to 8 digits that the service menu asks for"},

	{"board", "url", SETTING_URLS, AT(board.url), "", .max = 1,
         .help = "The leaderboard's address, for the QR code"},
	{"board", "others", SETTING_URLS, AT(board.others), "", .max = 8,
         .help = "Other cabinets' leaderboards, to show with this one"},
	{"board", "play", SETTING_YES_NO, AT(board.play), "no",
         .help = "The leaderboard also serves the games, at /play"},

	{"gpio", "chip", SETTING_DEVICE, AT(gpio.chip), "auto", .reopens = true,
         .help = "The GPIO chip's label; auto is a Raspberry Pi's header"},
	{LINES("up", SWITCH_P1_UP, 8, "player 1's up")},
	{LINES("down", SWITCH_P1_DOWN, 8, "player 1's down")},
	{LINES("left", SWITCH_P1_LEFT, 8, "player 1's left")},
	{LINES("right", SWITCH_P1_RIGHT, 8, "player 1's right")},
	{LINES("fire", SWITCH_P1_FIRE, 8, "player 1's fire")},
	{LINES("p2_up", SWITCH_P2_UP, 8, "player 2's up")},
	{LINES("p2_down", SWITCH_P2_DOWN, 8, "player 2's down")},
	{LINES("p2_left", SWITCH_P2_LEFT, 8, "player 2's left")},
	{LINES("p2_right", SWITCH_P2_RIGHT, 8, "player 2's right")},
	{LINES("p2_fire", SWITCH_P2_FIRE, 8, "player 2's fire")},
	{LINES("start", SWITCH_START1, 8, "Start 1")},
	{LINES("start2", SWITCH_START2, 8, "Start 2")},
	{LINES("coin", SWITCH_COIN1, 8, "the first coin slot")},
	{LINES("coin2", SWITCH_COIN2, 8, "the second coin slot")},
	{LINES("service", SWITCH_SERVICE, 8, "the service switch")},
	{LINES("service_credit", SWITCH_SERVICE_CREDIT, 8, "the service credit switch")},
	{LINES("power", GPIO_POWER, 1, "the power button")},
	{LINES("start_lamp", GPIO_START_LAMP, 1, "Start 1's lamp")},
	{LINES("start2_lamp", GPIO_START2_LAMP, 1, "Start 2's lamp")},
	{LINES("coin_meter", GPIO_COIN_METER, 1, "the coin meter")},
	{"gpio", "inverted", SETTING_LINES, AT(gpio.inverted), "none", .max = GPIO_LINE_COUNT,
         .reopens = true,
         .help = "Lines of switches that open, and of outputs that are on when low"},
};

_Static_assert(GPIO_CHIP_SETTING_SIZE == SETTING_STRING_SIZE, "it is filled in as any other text");
_Static_assert(ARRAY_LEN(fixed) + GAMES_MAX_OPTIONS <= SETTINGS_MAX, "raise it");

struct text_value setting_name(const struct setting *setting)
{
	return text_value("%s.%s", setting->section, setting->key);
}

static struct setting option_setting(int game, int index)
{
	const struct game_option *option = &games_all()->all[game]->options[index];
	struct setting setting = {
		.section = games_names()[game],
		.key = option->name,
		.type = option->max == 1 ? SETTING_YES_NO : SETTING_NUMBER,
		.offset =
			AT(rules.options) + sizeof(int) * (size_t)(game * GAME_MAX_OPTIONS + index),
		.max = option->max,
		.menu_step = option->max > 1000 ? 50 : 1,
		.help = option->help,
	};

	text_format(setting.fallback, sizeof(setting.fallback), "%d", option->fallback);
	return setting;
}

int settings_count(void)
{
	int count = ARRAY_LEN(fixed);

	for (int i = 0; i < games_all()->count; i++)
		count += games_all()->all[i]->option_count;
	return count;
}

struct setting settings_at(int index)
{
	int game = 0, option = index - ARRAY_LEN(fixed);

	if (option < 0)
		return fixed[index];
	while (option >= games_all()->all[game]->option_count)
		option -= games_all()->all[game++]->option_count;
	return option_setting(game, option);
}
