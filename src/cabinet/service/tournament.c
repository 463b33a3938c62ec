/* Starts and stops a tournament. A stick types no name, so it is called after the day. */
#include "menu.h"

#define MOST_HOURS 12
#define NOTE_HEIGHT 50

enum row {
	ROW_START,
	ROW_GAME,
	ROW_LENGTH,
};

struct plan {
	int game_steps; /* from the first */
	int hours;      /* 0 for no end */
};

static const struct game *planned_game(const struct plan *plan)
{
	struct game_list games = {0};

	for (int i = 0; i < games_all()->count; i++) {
		if (game_suits_tournament(games_all()->all[i]))
			game_list_add(&games, games_all()->all[i]);
	}
	return game_list_at(&games, plan->game_steps);
}

static bool is_running(const struct menu *menu)
{
	return menu->context->schedule.tournament_game;
}

/* Of the tournament that is running, or else of the one that is planned. */
static const char *obstacle(const struct menu *menu)
{
	const struct plan *plan = menu->state;

	if (is_running(menu))
		return menu->context->schedule.tournament_obstacle;
	return house_rules_obstacle(menu->senses->rules, planned_game(plan),
	                            menu->senses->two_sticks);
}

static bool tournament_row(const struct menu *menu, int index, struct menu_row *row)
{
	const struct plan *plan = menu->state;
	const struct game *game = planned_game(plan);

	if (is_running(menu))
		return index == 0 &&
		       menu_row_set(row, "STOP IT NOW", "A game in play still counts");
	if (index == ROW_START)
		return menu_row_set(row, "START", "The settings in force become its rules");
	if (index > ROW_LENGTH)
		return false;

	menu_row_set(row, index == ROW_GAME ? "GAME" : "LENGTH", NULL);
	row->adjustable = true;
	if (index == ROW_GAME)
		text_format(row->value, sizeof(row->value), "%s %s", game->title,
		            game->mode ? game->mode : "");
	else if (plan->hours)
		text_format(row->value, sizeof(row->value), "%d H", plan->hours);
	else
		text_copy(row->value, sizeof(row->value), "UNTIL STOPPED");
	return true;
}

static void ask_to_start(struct menu *menu)
{
	const struct plan *plan = menu->state;
	const struct game *game = planned_game(plan);
	struct wall_clock clock = menu->senses->clock;
	struct tournament *tournament = &menu->question.tournament;

	*tournament = (struct tournament){
		.end_seconds = plan->hours ? clock.seconds + INT64_C(3600) * plan->hours : 0};
	text_format(tournament->name, sizeof(tournament->name), "%s Cup",
	            clock.trusted ? hours_day_names[clock.week_minute / MINUTES_PER_DAY] : "House");
	house_rules_plan_tournament(menu->senses->rules, game, clock.business_day, tournament);
	menu_ask(menu, &menu_tournament,
	         (struct ledger_entry){LEDGER_START_TOURNAMENT, .tournament = tournament},
	         TEXT_OF("Start the %s, at %s %s?", tournament->name, game->title,
	                 game->mode ? game->mode : ""));
}

static void tournament_choose(struct menu *menu, int index)
{
	struct plan *plan = menu->state;

	if (is_running(menu))
		menu_ask(menu, &menu_tournament,
		         (struct ledger_entry){.kind = LEDGER_STOP_TOURNAMENT},
		         "End the tournament, and name its winner?");
	else if (index == ROW_START && obstacle(menu))
		page_sound(menu->context, &sound_refuse);
	else if (index == ROW_START)
		ask_to_start(menu);
	else if (index == ROW_GAME)
		plan->game_steps += menu->direction;
	else
		plan->hours = wrap_int(plan->hours + menu->direction, MOST_HOURS + 1);
}

static int tournament_draw(const struct menu *menu, struct canvas *canvas)
{
	char text[192] = "No tournament is running.";

	if (is_running(menu))
		text_format(text, sizeof(text), "%s is running.",
		            menu->senses->ledger->tournament.name);
	if (obstacle(menu))
		text_append(text, sizeof(text), " Nobody can play this game: %s.", obstacle(menu));

	/* The rows stay in place as the choice of game changes the note. */
	return max_int(
		menu_draw_note(menu, canvas, obstacle(menu) ? COLOR_ORANGE_2 : COLOR_STEEL_2, text),
		MENU_TOP + NOTE_HEIGHT);
}

static void tournament_alert(const struct menu *menu, struct menu_row *row)
{
	if (menu->context->schedule.tournament_obstacle)
		text_copy(row->value, sizeof(row->value), "ON HOLD");
}

const struct menu_page menu_tournament = {"TOURNAMENT", tournament_row, tournament_choose,
                                          .draw = tournament_draw, .alert = tournament_alert};
