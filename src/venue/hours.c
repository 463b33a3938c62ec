#include "hours.h"

#include "coinop/base/text.h"

const char *const hours_day_names[DAYS_PER_WEEK] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                    "Friday", "Saturday", "Sunday"};

static bool format_days(int days, char *out, size_t size)
{
	const char *comma = "";
	bool fits = true;

	if (days == HOURS_EVERY_DAY)
		return text_append(out, size, "Daily");
	for (int day = 0; day < DAYS_PER_WEEK; day++) {
		bool follows = days << 1 >> day & 1, is_followed = days >> (day + 1) & 1;

		if (days >> day & 1 && !(follows && is_followed)) {
			fits &= text_append(out, size, "%s%.3s", follows ? "-" : comma,
			                    hours_day_names[day]);
			comma = ",";
		}
	}
	return fits;
}

/* The minute to write as its end: past 24:00 only where the time of day would be misread. */
static int span_end(struct hours_span span)
{
	int end = span.start + span.length, next_day = end - MINUTES_PER_DAY;
	/* 12:00-11:00 on a sign closes in the evening. */
	bool reads_as_evening = span.start < 13 * 60 && next_day >= 10 * 60;

	return next_day <= 0 || next_day >= span.start || reads_as_evening ? end : next_day;
}

int hours_days_covered(const struct hours *hours, int count, struct hours_span span)
{
	int days = 0;

	for (const struct hours_span *each = hours->spans; each < hours->spans + count; each++) {
		if (each->start <= span.start &&
		    each->start + each->length >= span.start + span.length)
			days |= each->days;
	}
	return days & span.days;
}

bool hours_format(const struct hours *hours, char *out, size_t size)
{
	bool fits = text_copy(out, size, "");

	for (int i = 0; fits && i < hours->count; i++) {
		struct hours_span span = hours->spans[i];
		int days = span.days & ~hours_days_covered(hours, i, span);
		int end = span_end(span);

		fits = !days || (text_append(out, size, "%s", i ? ", " : "") &&
		                 format_days(days, out, size) &&
		                 text_append(out, size, " %02d:%02d-%02d:%02d", span.start / 60,
		                             span.start % 60, end / 60, end % 60));
	}
	return fits;
}

static int left_of_longest_span(const struct hours *hours, int week_minute)
{
	int left = 0;

	for (int i = 0; i < hours->count; i++) {
		const struct hours_span *span = &hours->spans[i];

		for (int day = 0; day < DAYS_PER_WEEK; day++) {
			int start = day * MINUTES_PER_DAY + span->start;

			if (span->days >> day & 1)
				left = max_int(left, span->length - wrap_int(week_minute - start,
				                                             MINUTES_PER_WEEK));
		}
	}
	return left;
}

/* One span may run into the next. */
int hours_minutes_left(const struct hours *hours, int week_minute)
{
	int left = 0, more;

	do {
		more = left_of_longest_span(hours, week_minute + left);
		left += more;
	} while (more > 0 && left < MINUTES_PER_WEEK);
	return min_int(left, MINUTES_PER_WEEK);
}

bool hours_replace(struct hours *hours, struct hours_span span)
{
	struct hours changed = {0};
	bool placed = span.length == 0;

	for (int i = 0; i < hours->count; i++) {
		struct hours_span each = hours->spans[i];

		each.days &= ~span.days;
		if (!placed && each.start == span.start && each.length == span.length) {
			each.days |= span.days;
			placed = true;
		}
		if (each.days)
			changed.spans[changed.count++] = each;
	}
	if (!placed && changed.count == HOURS_MAX_SPANS)
		return false;
	if (!placed)
		changed.spans[changed.count++] = span;
	*hours = changed;
	return true;
}
