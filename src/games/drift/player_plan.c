#include "player_plan.h"

#include <string.h>

#define HORIZON_TICKS 40
#define SAMPLE_TICKS 3
#define MAX_SAMPLES 24
#define BEAM 6

#define TURN_COST (16 * DRIFT_COST_UNIT)
#define FEAR_COST (24 * DRIFT_COST_UNIT) /* of a sample with no gap at all */
#define CRASH_COST (150 * DRIFT_COST_UNIT)

/* One way that the next moments could go. */
struct line {
	struct drift_move first;
	struct point fine;
	int heading;
	int samples;
	int spent, fear; /* so far */
	int total;       /* with what is left to go */
	bool arrived;
};

struct search {
	const struct drift_outlook *outlook;
	int samples_per_leg;
	int mover_count;
	struct pose movers[MAX_SAMPLES][DRIFT_SIGHT_MAX_MOVERS];
	int reaches[DRIFT_SIGHT_MAX_MOVERS];
	int count;
	struct line best[BEAM]; /* cheapest first */
};

static struct pose foresee(const struct drift_seen_mover *mover, int ticks)
{
	struct pose body = mover->body;

	ticks = max_int(ticks - mover->wait, 0);
	if (mover->run > 0 && ticks > mover->run)
		ticks = mover->returns ? 2 * mover->run - ticks : mover->run;
	struct point ahead = {mover->velocity.x * ticks, mover->velocity.y * ticks};
	int bend = mover->curve * ticks / 2;

	body.at.x += (ahead.x - ahead.y * bend / DRIFT_RADIAN) / DRIFT_FINE;
	body.at.y += (ahead.y + ahead.x * bend / DRIFT_RADIAN) / DRIFT_FINE;
	if (mover->spin)
		body.frame = wrap_int(body.frame + mover->spin * ticks / DRIFT_FINE, mover->frames);
	return body;
}

/* Keeps the movers that could come near, at the time of each sample. */
static void foresee_movers(struct search *search, int samples)
{
	const struct drift_outlook *outlook = search->outlook;
	const struct drift_sight *sight = outlook->sight;

	for (int i = 0; i < sight->mover_count && sight->drill_ticks < 2 * HORIZON_TICKS; i++) {
		int reach = sight->movers[i].radius + sight->radius +
		            outlook->intent->margin / DRIFT_GAP_UNIT;
		bool near = false;

		for (int sample = 0; sample < samples; sample++) {
			int ticks = (sample + 1) * SAMPLE_TICKS;
			struct pose body = foresee(&sight->movers[i], outlook->sight_age + ticks);

			search->movers[sample][search->mover_count] = body;
			near |= points_within(body.at, outlook->orb.at,
			                      reach + ticks * sight->speed /
			                                      DRIFT_TICKS_PER_SECOND);
		}
		search->reaches[search->mover_count] = reach;
		search->mover_count += near;
	}
}

static bool touches(const struct drift_outlook *outlook, struct point at, struct pose body)
{
	const struct mask *orb = pose_mask(outlook->sight->orb, outlook->masks);
	const struct mask *mask = pose_mask(body, outlook->masks);

	return mask_overlaps(mask, orb, at.x - orb->width / 2 - body.at.x + mask->width / 2,
	                     at.y - orb->height / 2 - body.at.y + mask->height / 2);
}

/* A mover's gap is judged coarsely: by how many of four places around the orb it would hit. */
static int fear_of_movers(const struct search *search, struct point at, int sample)
{
	const struct drift_outlook *outlook = search->outlook;
	int aside = max_int(outlook->intent->margin * 8 / 10 / DRIFT_GAP_UNIT, 2);
	int fear = 0;

	for (int i = 0; i < search->mover_count; i++) {
		struct pose body = search->movers[sample][i];

		if (!points_within(body.at, at, search->reaches[i]))
			continue;
		if (touches(outlook, at, body))
			return CRASH_COST;
		for (int heading = 1; heading < DRIFT_HEADINGS; heading += 2)
			if (touches(outlook, drift_step_along(at, heading, aside), body))
				fear += FEAR_COST;
	}
	return fear;
}

static bool takes_goal(const struct drift_outlook *outlook, struct point at)
{
	for (int i = 0; i < outlook->intent->goal_count; i++)
		if (drift_in_reach(outlook->intent->goals[i].at, at, outlook->sight->reach))
			return true;
	return false;
}

static void fly(const struct search *search, struct line *line, int samples)
{
	const struct drift_outlook *outlook = search->outlook;
	const struct drift_intent *intent = outlook->intent;
	int stride = outlook->sight->speed * SAMPLE_TICKS * DRIFT_FINE / DRIFT_TICKS_PER_SECOND;
	int time_cost = stride * DRIFT_COST_UNIT / DRIFT_FINE;

	for (; samples > 0; samples--, line->samples++) {
		bool slow = line->first.brake &&
		            line->samples * SAMPLE_TICKS * DRIFT_BRAKE_DRAIN < outlook->orb.brake;
		int length = (line->heading % 2 ? stride * 181 / 256 : stride) / (slow ? 2 : 1);
		int margin = slow ? intent->margin * 6 / 10 : intent->margin;

		line->fine = drift_step_along(line->fine, line->heading, length);

		struct point at = {line->fine.x / DRIFT_FINE, line->fine.y / DRIFT_FINE};
		int gap = drift_map_gap(outlook->map, outlook->sight, at);

		if (gap < 0)
			line->fear += CRASH_COST - gap * DRIFT_COST_UNIT;
		else if (gap < margin)
			line->fear +=
				FEAR_COST * (margin - gap) * (margin - gap) / (margin * margin);
		line->fear += fear_of_movers(search, at, line->samples);
		if (intent->grazes && drift_map_would_graze(outlook->map, outlook->sight, at, gap))
			line->spent -= time_cost / (slow ? 2 : 1);
		line->spent += line->arrived ? 0 : time_cost;
		line->arrived = line->arrived || takes_goal(outlook, at);
	}
}

/* The beam holds one line for each way of starting and ending, so that it stays varied. */
static void offer(struct search *search, struct line line)
{
	int place = search->count;

	line.total = line.spent + line.fear +
	             (line.arrived ? 0 : drift_map_cost(search->outlook->map, line.fine));
	for (int i = 0; i < search->count; i++)
		if (search->best[i].heading == line.heading &&
		    search->best[i].first.heading == line.first.heading &&
		    search->best[i].first.brake == line.first.brake)
			place = i;
	if (place == BEAM)
		place--;
	else if (place == search->count)
		search->best[search->count++].total = INT32_MAX;
	if (line.total >= search->best[place].total)
		return;
	for (; place > 0 && search->best[place - 1].total > line.total; place--)
		search->best[place] = search->best[place - 1];
	search->best[place] = line;
}

/* A turn that must be made on time, or else, is a risk in itself. */
static int fear_of_turning(const struct drift_outlook *outlook, const struct line *line)
{
	struct point at = {line->fine.x / DRIFT_FINE, line->fine.y / DRIFT_FINE};
	int steps = outlook->overshoot_ticks * outlook->sight->speed / DRIFT_TICKS_PER_SECOND;

	steps = (line->heading % 2 ? steps * 7 / 10 : steps) / (line->first.brake ? 2 : 1);

	int gap = drift_map_gap(outlook->map, outlook->sight,
	                        drift_step_along(at, line->heading, steps));

	return gap < 0 && steps > 0 ? FEAR_COST - gap * DRIFT_COST_UNIT / 2 : 0;
}

static void offer_turns(struct search *search, const struct line *from, int samples)
{
	int fear = fear_of_turning(search->outlook, from);

	for (int turn = 1; turn < DRIFT_HEADINGS; turn++) {
		struct line line = *from;

		line.heading = (from->heading + turn) % DRIFT_HEADINGS;
		line.spent += TURN_COST;
		line.fear += fear;
		if (line.samples < search->samples_per_leg) {
			line.first.heading = line.heading;
			line.first.wait = line.samples * SAMPLE_TICKS;
		}
		fly(search, &line, samples);
		offer(search, line);
	}
}

/* In the first leg the turn may come at any sample. */
static void offer_first_legs(struct search *search, bool brake)
{
	const struct drift_orb *orb = &search->outlook->orb;
	struct line straight = {
		.first = {.heading = orb->heading, .brake = brake},
		.fine = {orb->at.x * DRIFT_FINE + DRIFT_FINE / 2,
	                 orb->at.y * DRIFT_FINE + DRIFT_FINE / 2},
		.heading = orb->heading,
	};

	for (int left = search->samples_per_leg; left > 0; left--) {
		offer_turns(search, &straight, left);
		fly(search, &straight, 1);
	}
	offer(search, straight);
}

static void offer_next_legs(struct search *search)
{
	struct line lines[BEAM];
	int count = search->count;

	memcpy(lines, search->best, sizeof(lines));
	search->count = 0;
	for (int i = 0; i < count; i++) {
		offer_turns(search, &lines[i], search->samples_per_leg);
		fly(search, &lines[i], search->samples_per_leg);
		offer(search, lines[i]);
	}
}

struct drift_move drift_best_move(const struct drift_outlook *outlook)
{
	struct search search = {outlook, (outlook->interval + 1) / SAMPLE_TICKS, .count = 0};
	int legs = HORIZON_TICKS / SAMPLE_TICKS / search.samples_per_leg + 1;
	struct line best = {.total = INT32_MAX};

	foresee_movers(&search, legs * search.samples_per_leg);

	/* Braking is weighed only when the way at full speed is frightening. */
	for (int brake = 0; brake < 2; brake++) {
		search.count = 0;
		offer_first_legs(&search, brake);
		for (int leg = 1; leg < legs; leg++)
			offer_next_legs(&search);
		if (search.best[0].total < best.total)
			best = search.best[0];
		if (best.fear < FEAR_COST / 4 || !outlook->may_brake)
			break;
	}
	return best.first;
}
