/* Three letters by stick and button. The score is stored already; this only names it. */
#include <inttypes.h>
#include <string.h>

#include "base/words.h"
#include "page.h"

#define INITIALS_TICKS SECONDS(30)
#define HURRY_TICKS SECONDS(5)
#define FANFARE_TICKS 90
#define SLOT_PITCH 40

struct initials {
	bool live; /* not stored yet */
	struct player *player;
	int length; /* letters taken */
	int wheel;  /* the letter showing */
	bool wheel_moved;
	char text[INITIALS_LENGTH + 1];
};

static const char wheel[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- " GLYPH_RUB_OUT;

static const struct burst confetti = {
	.count = 24,
	.speed = 80,
	.gravity = 90,
	.ticks = 40,
	.colors = {COLOR_WHITE, COLOR_CYAN_2, COLOR_VIOLET_1},
};

static char wheel_at(int position)
{
	return wheel[wrap_int(position, (int)strlen(wheel))];
}

static struct rect slot_area(enum layout layout, int slot)
{
	struct rect area = layout_area(layout);

	return (struct rect){area.width / 2 + (slot - 1) * SLOT_PITCH - 17, area.height / 2 - 24,
	                     34, 36};
}

static void enter(void *state, struct context *context)
{
	*(struct initials *)state = (struct initials){
		.live = true, .player = &context->match.players[context->route.player]};
	page_sound(context, &sound_top_ten);
}

/* A letter that was turned to but never taken counts as entered. */
static void store(void *state, struct context *context)
{
	struct initials *initials = state;
	struct ledger_entry entry = {.kind = LEDGER_INITIALS};

	if (!initials->live)
		return;
	initials->live = false;
	entry.play_serial = initials->player->serial;
	if (initials->wheel_moved && wheel_at(initials->wheel) != *GLYPH_RUB_OUT)
		initials->text[initials->length] = wheel_at(initials->wheel);
	text_copy(entry.play.initials, sizeof(entry.play.initials), text_trim(initials->text));
	text_copy(initials->player->initials, sizeof(initials->player->initials),
	          entry.play.initials);
	if (*entry.play.initials)
		page_record(context, entry);
}

static void take_letter(struct initials *initials, struct context *context)
{
	struct rect slot = slot_area(context->senses.layout, initials->length);

	if (wheel_at(initials->wheel) == *GLYPH_RUB_OUT) {
		initials->length = max_int(initials->length - 1, 0);
		initials->text[initials->length] = '\0';
		page_sound(context, &sound_back);
	} else {
		particles_burst(&context->overlay.sparks, &confetti, slot.x + 17, slot.y + 18);
		initials->text[initials->length++] = wheel_at(initials->wheel);
		page_sound(context, &sound_accept);
	}
	initials->wheel = 0;
	initials->wheel_moved = false;
}

static void tick(void *state, struct context *context)
{
	struct initials *initials = state;
	const bool *start = context->senses.panel.start;
	int turn = page_axis(context, CONTROL_LEFT | CONTROL_DOWN, CONTROL_RIGHT | CONTROL_UP);
	int left = INITIALS_TICKS - context->age;

	if (context->age >= FANFARE_TICKS)
		page_music(context, &table_tune);
	if (!initials->live) {
		if (credits_is_settled(&context->credits, context->senses.ledger))
			match_ask_initials(context, context->route.player + 1);
		return;
	}

	if (turn) {
		initials->wheel += turn;
		initials->wheel_moved = true;
		page_sound(context, &sound_move);
	}
	if ((context->keys & CONTROL_FIRE) || start[0] || start[1])
		take_letter(initials, context);
	if (initials->length == INITIALS_LENGTH || left <= 0)
		store(initials, context);
	else if (left <= HURRY_TICKS && left % SECONDS(1) == 0)
		page_sound(context, &sound_hurry);
}

static void draw_slots(const struct initials *initials, const struct context *context,
                       struct canvas *canvas)
{
	for (int i = 0; i < INITIALS_LENGTH; i++) {
		bool current = initials->live && i == initials->length;
		struct rect slot = slot_area(canvas->layout, i);
		struct pen pen = title_pen(context->fonts);
		int letter = current ? wheel_at(initials->wheel) : initials->text[i];

		pen.scale = 3;
		if (current) {
			pen.color = COLOR_WHITE;
			pen.shade = COLOR_CYAN_2;
		}
		ui_panel(canvas, slot, current ? ui_glow(context->tick) : COLOR_NIGHT_3);
		canvas_print(canvas, pen, slot.x + 18, slot.y + 7, "%c", letter ? letter : ' ');
	}
}

static void draw_wheel(const struct fonts *fonts, struct canvas *canvas, int y, int position)
{
	static const uint32_t by_distance[] = {COLOR_WHITE,   COLOR_STEEL_2, COLOR_STEEL_2,
	                                       COLOR_STEEL_1, COLOR_STEEL_1, COLOR_STEEL_0,
	                                       COLOR_STEEL_0, COLOR_NIGHT_3};
	const int reach = ARRAY_LEN(by_distance) - 1;

	ui_panel(canvas, (struct rect){ui_middle(canvas) - 8, y - 4, 15, 15}, COLOR_CYAN_1);
	for (int i = -reach; i <= reach; i++)
		canvas_print(canvas, bold_pen(fonts, by_distance[max_int(i, -i)], ALIGN_CENTER),
		             ui_middle(canvas) + 16 * i, y, "%c", wheel_at(position + i));
}

/* The wheel's blank and its sign for rubbing out do not explain themselves. */
static const char *button_label(char letter)
{
	if (letter == *GLYPH_RUB_OUT)
		return "ERASE";
	return letter == ' ' ? "SPACE" : "TAKE";
}

static void draw_standing(const struct context *context, struct canvas *canvas, int player)
{
	int x = ui_middle(canvas), y = by_layout(canvas, 20, 40);
	struct pen title = title_pen(context->fonts);
	struct pen pen = bold_pen(context->fonts, COLOR_PINK_3, ALIGN_CENTER);
	int64_t score = context->match.players[player].score;
	int row = match_row(context, player);

	/* With no row, an entrant is below the top ten, or the table was changed meanwhile. */
	const char *heading = row == 0 ? "NEW RECORD!" : row > 0 ? "TOP TEN!" : "WELL PLAYED!";

	if (match_is_entry(context))
		heading = row == 0 ? "IN THE LEAD!" : "TOURNAMENT!";
	else if (context->match.challenge && row == 0)
		heading = "BEST TODAY!";
	canvas_print(canvas, title, x, y, "%s", heading);
	if (row < 0)
		canvas_print(canvas, pen, x, y + 28, "YOU SCORED %" PRId64, score);
	else
		canvas_print(canvas, pen, x, y + 28, "%s PLACE WITH %" PRId64, ui_ordinal(row),
		             score);
}

static void draw(const void *state, const struct context *context, struct canvas *canvas)
{
	const struct initials *initials = state;
	const struct fonts *fonts = context->fonts;
	int x = ui_middle(canvas), y = canvas_height(canvas) / 2;

	draw_standing(context, canvas, context->route.player);
	ui_paragraph(canvas, bold_pen(fonts, COLOR_CYAN_2, ALIGN_CENTER),
	             (struct point){x, by_layout(canvas, 74, 104)}, by_layout(canvas, 320, 152),
	             TEXT_OF("%s, ENTER YOUR INITIALS",
	                     match_name(&context->match, context->route.player)));
	draw_slots(initials, context, canvas);
	draw_wheel(fonts, canvas, y + 38, initials->wheel);
	canvas_print(canvas, bold_pen(fonts, COLOR_WHITE, ALIGN_CENTER), x,
	             by_layout(canvas, 190, 254),
	             GLYPH_LEFT GLYPH_RIGHT " LETTER    " GLYPH_BUTTON " %-5s",
	             button_label(wheel_at(initials->wheel)));
	ui_time_bar(canvas, by_layout(canvas, 210, 278), max_int(INITIALS_TICKS - context->age, 0),
	            INITIALS_TICKS);
}

const struct page initials_page = {
	"initials",         tick,           draw, sizeof(struct initials), .enter = enter,
	.shut_down = store, .resumes = true};
