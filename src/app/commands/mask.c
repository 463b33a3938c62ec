/* coinop mask info and mask overlap: the collision masks of PNG files. */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/cli/command.h"
#include "base/text_lines.h"
#include "base/words.h"
#include "coinop/mask/mask.h"
#include "os/json.h"
#include "png/png_file.h"

#define INPUT_BYTES 65536
#define LINE_BYTES 1024
#define SEPARATORS " \t,;()[]\""

static bool load_mask(struct mask *mask, const char *path, struct error *error)
{
	struct image image;

	if (!image_load(&image, path, 0, 0, error))
		return false;

	bool ok = image_mask(&image, (struct rect){0, 0, image.width, image.height}, mask) ||
	          error_set(error, "%s: out of memory", path);
	image_finish(&image);
	return ok;
}

static void show_mask(const struct mask *mask)
{
	char row[MASK_MAX_SIZE + 1] = "";

	for (int y = 0; y < mask->height; y++) {
		for (int x = 0; x < mask->width; x++)
			row[x] = mask_get(mask, x, y) ? '#' : '.';
		puts(row);
	}
}

static int run_info(struct invocation *invocation)
{
	struct json json = {.out = stdout};
	struct error error;
	struct mask mask;

	if (!load_mask(&mask, invocation_argument(invocation, 0), &error))
		return command_fail(&error);
	json_begin(&json, NULL, JSON_OBJECT);
	json_int(&json, "width", mask.width);
	json_int(&json, "height", mask.height);
	json_int(&json, "solid", mask_count(&mask));
	json_end(&json);
	if (invocation_option(invocation, "show"))
		show_mask(&mask);
	mask_finish(&mask);
	return EXIT_SUCCESS;
}

/* Returns how many numbers the line has, or -1 if it has more than two or anything else. */
static int parse_offset(const char *line, int offset[2])
{
	char words[LINE_BYTES];
	char *rest;
	int count = 0;

	*(char *)mempcpy(words, line, strcspn(line, "#")) = '\0';
	for (char *word = strtok_r(words, SEPARATORS, &rest); word;
	     word = strtok_r(NULL, SEPARATORS, &rest)) {
		int64_t value;

		if (count == 2 || !text_to_int(word, INT64_MIN, INT64_MAX, &value))
			return -1;
		offset[count++] = (int)max_i64(INT_MIN, min_i64(value, INT_MAX));
	}
	return count;
}

static bool answer_line(const struct mask pair[2], const char *line, struct error *error)
{
	int offset[2];
	int count = parse_offset(line, offset);

	if (count == 0)
		return true;
	if (count != 2)
		return error_set(error,
		                 "\"%.40s\" is not an offset; give DX and DY as two whole numbers, "
		                 "such as 3 -2",
		                 line);
	printf("%d %d\n", mask_overlaps(&pair[0], &pair[1], offset[0], offset[1]),
	       mask_shared_area(&pair[0], &pair[1], offset[0], offset[1]));
	return true;
}

/* Leaves `lines` at the start of a last line that more input may yet add to. */
static bool answer_whole_lines(const struct mask pair[2], struct text_lines *lines, bool ended,
                               struct error *error)
{
	char line[LINE_BYTES];

	for (struct text_lines ahead = *lines; text_lines_next(&ahead, line, sizeof(line));
	     *lines = ahead) {
		if (!ahead.problem && !ended && ahead.next == ahead.end &&
		    ahead.end[ahead.low_byte - ahead.unit_size] != '\n')
			break;
		if (ahead.problem ? error_set(error, "%s", ahead.problem)
		                  : answer_line(pair, line, error))
			continue;
		error_prefix(error, "standard input, line %d", ahead.number);
		return false;
	}
	return true;
}

/* Answers go out before each wait for input, so a person or a program can ask one at a time. */
static bool answer_input(const struct mask pair[2], struct error *error)
{
	unsigned char input[INPUT_BYTES];
	struct text_lines lines = {0};
	size_t held = 0;

	for (bool ended = false; !ended && fflush(stdout) == 0;) {
		ssize_t got = read(STDIN_FILENO, input + held, sizeof(input) - held);

		if (got < 0)
			return error_set(error, "standard input: cannot read: %s", strerror(errno));
		ended = got == 0;
		held += got;
		if (lines.number == 0) {
			/* Two bytes tell the encoding. */
			if (held < 2 && !ended)
				continue;
			lines = text_lines_over((const char *)input, held);
		} else {
			lines.next = input;
			lines.end = input + held - held % lines.unit_size;
		}
		if (!answer_whole_lines(pair, &lines, ended, error))
			return false;
		held -= lines.next - input;
		memmove(input, lines.next, held);
	}
	return true;
}

static int run_overlap(struct invocation *invocation)
{
	struct mask pair[2] = {0};
	struct error error;
	bool ok = load_mask(&pair[0], invocation_argument(invocation, 0), &error) &&
	          load_mask(&pair[1], invocation_argument(invocation, 1), &error) &&
	          answer_input(pair, &error);

	mask_finish(&pair[0]);
	mask_finish(&pair[1]);
	fflush(stdout); /* the answers so far come before the complaint */
	return ok ? EXIT_SUCCESS : command_fail(&error);
}

const struct command command_mask_info = {
	.name = "mask info",
	.arguments = "PNG",
	.summary = "Print a picture's size and its count of solid pixels",
	.options =
		(const struct command_option[]){{"show", NULL, "Also draw the mask as text"}, {0}},
	.run = run_info,
};

const struct command command_mask_overlap = {
	.name = "mask overlap",
	.arguments = "A.png B.png",
	.summary = "Read DX DY lines, B's place on A, and print HIT AREA for each",
	.run = run_overlap,
};
