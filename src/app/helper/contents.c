#include "contents.h"

#include <ctype.h>
#include <fnmatch.h>
#include <fts.h>
#include <string.h>
#include <sys/stat.h>

#include "app/files/game_folders.h"
#include "base/utf8.h"
#include "coinop/base/hash.h"
#include "script/library.h"
#include "store/records/record.h"

#define NAME_LENGTH 16
#define SERIAL_LENGTH 6

/* The first that fits counts, so a game may be named theme-park. */
static const struct kind {
	const char *pattern;
	int type; /* of fts(3) */
	int parts;
	bool (*check)(const char *path);
} kinds[] = {
	{"coinop.conf", FTS_F, RESTORE_SETTINGS, NULL},
	{"coinop.conf.txt", FTS_F, RESTORE_SETTINGS, NULL}, /* as Notepad names it */
	{"*", FTS_D, RESTORE_GAMES, library_is_game},
	{"games*", FTS_D, RESTORE_GAMES, game_folders_has_games},
	{"theme*", FTS_D, RESTORE_THEME, NULL},
	{"*.db", FTS_F, RESTORE_ALL, NULL},
	{"coinop/*/*/" BACKUP_FILE, FTS_F, RESTORE_ALL, NULL},
};

void contents_cabinet_folder(const char *cabinet_name, char *out, size_t size)
{
	char serial[SERIAL_SIZE];

	*out = '\0';
	for (const char *c = cabinet_name; *c && strlen(out) < NAME_LENGTH; c++) {
		if (isalnum((unsigned char)*c))
			text_append(out, size, "%c", *c);
		else if (isalnum((unsigned char)c[1]) && *out)
			text_append(out, size, "-");
	}
	if (*out && out[strlen(out) - 1] == '-')
		out[strlen(out) - 1] = '\0';
	record_cabinet_serial("", serial);
	text_append(out, size, "%s-%s", *out ? "" : "cabinet",
	            serial + max_int((int)strlen(serial) - SERIAL_LENGTH, 0));
}

/* As on a PC, letter case is nothing, and a name that starts with a dot is hidden. */
static bool matches(const char *pattern, const char *path)
{
	return fnmatch(pattern, path, FNM_PATHNAME | FNM_PERIOD | FNM_CASEFOLD | FNM_EXTMATCH) == 0;
}

static bool is_of_kind(const FTSENT *entry, const struct kind *kind)
{
	return entry->fts_info == kind->type &&
	       matches(kind->pattern, entry->fts_path + sizeof(STICK)) &&
	       (!kind->check || kind->check(entry->fts_path));
}

static struct stick_item describe(const FTSENT *entry, int parts, const char *own_folder)
{
	struct stick_item item = {.id = HASH_START, .parts = parts};
	bool is_save = entry->fts_level > 1;

	hash_text(&item.id, entry->fts_path);
	HASH_INTS(&item.id, entry->fts_statp->st_size, entry->fts_statp->st_mtime);
	text_copy(item.name, sizeof(item.name), (is_save ? entry->fts_parent : entry)->fts_name);
	if (is_save) {
		const char *folder = entry->fts_parent->fts_parent->fts_name;
		const char *serial = strrchr(folder, '-');

		text_copy(item.cabinet, sizeof(item.cabinet), folder);
		item.foreign = !serial || strcasecmp(serial, strrchr(own_folder, '-')) != 0;
	}
	text_make_printable(item.name);
	text_make_printable(item.cabinet);
	return item;
}

/* Zero it to start. */
struct walk {
	FTS *fts;
	char own_folder[32];
};

/* Returns the path of the next item. After the last it ends the walk, and returns NULL. */
static const char *next_item(struct walk *walk, struct stick_item *item)
{
	if (!walk->fts) {
		contents_cabinet_folder("", walk->own_folder, sizeof(walk->own_folder));
		walk->fts = fts_open((char *[]){(char[]){STICK}, NULL}, FTS_PHYSICAL | FTS_NOCHDIR,
		                     NULL);
		if (!walk->fts)
			return NULL;
		fts_read(walk->fts);
	}
	for (FTSENT *entry; (entry = fts_read(walk->fts)) && entry->fts_level > 0;) {
		const char *path = entry->fts_path + sizeof(STICK);

		if (!matches("coinop", path) && !matches("coinop/*", path) &&
		    !matches("coinop/*/!(*" UNFINISHED ")", path))
			fts_set(walk->fts, entry, FTS_SKIP);
		for (int i = 0; i < ARRAY_LEN(kinds); i++) {
			if (is_of_kind(entry, &kinds[i])) {
				*item = describe(entry, kinds[i].parts, walk->own_folder);
				return entry->fts_path;
			}
		}
	}
	fts_close(walk->fts);
	return NULL;
}

static int rank_of(const struct stick_item *item)
{
	return !*item->cabinet ? 0 : item->foreign ? 2 : 1;
}

static bool comes_before(const struct stick_item *a, const struct stick_item *b)
{
	int by_name = strcasecmp(a->name, b->name);

	if (rank_of(a) != rank_of(b))
		return rank_of(a) < rank_of(b);
	return rank_of(a) == 0 ? by_name < 0 : by_name > 0;
}

static void insert(struct helper_reply *reply, const struct stick_item *item)
{
	struct stick_item *items = reply->items;
	int place = reply->item_count;

	for (; place > 0 && comes_before(item, &items[place - 1]); place--) {
		if (place < HELPER_MAX_ITEMS)
			items[place] = items[place - 1];
	}
	if (place < HELPER_MAX_ITEMS)
		items[place] = *item;
	reply->item_count = min_int(reply->item_count + 1, HELPER_MAX_ITEMS);
}

bool contents_list(struct helper *helper, struct error *error)
{
	struct helper_reply *reply = &helper->reply;
	struct stick_item item;
	int total = 0;

	reply->item_count = 0;
	for (struct walk walk = {0}; next_item(&walk, &item); total++)
		insert(reply, &item);
	if (total == 0)
		return error_set(
			error, "The stick has nothing to restore: no backup, no "
			       "coinop.conf, no folder named theme and no folder with a game.lua.");
	text_copy(reply->text, sizeof(reply->text),
	          "Choose what to restore, or pull the stick out.");
	if (total > reply->item_count)
		text_append(reply->text, sizeof(reply->text), " Only %d of %d are shown.",
		            reply->item_count, total);
	return true;
}

bool helper_list(struct helper *helper, struct error *error)
{
	return helper_enter_workspace(helper, error) &&
	       helper_use_stick(helper, false, contents_list, error);
}

bool contents_find(const struct helper *helper, struct stick_item *item, char path[PATH_MAX],
                   struct error *error)
{
	struct walk walk = {0};
	struct stick_item each;

	*path = '\0';
	for (const char *found; (found = next_item(&walk, &each));) {
		if (each.id == helper->request.item_id) {
			*item = each;
			text_copy(path, PATH_MAX, found);
		}
	}
	return *path || error_set(error, "What you chose is not on this stick. Choose again.");
}
