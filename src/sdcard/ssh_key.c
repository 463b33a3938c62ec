/* Public keys, pasted into setup.txt or in a file beside it: an RSA key is too long for a line. */
#include <stdlib.h>
#include <string.h>

#include "base/text_lines.h"
#include "base/words.h"
#include "fields.h"
#include "os/file.h"
#include "os/path.h"

#define BASE64 "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="

/* The length of the shortest key of each type, in base64. */
static const struct {
	const char *type;
	size_t least;
} key_types[] = {
	{"ssh-ed25519", 68},
	{"ssh-rsa", 204},
	{"ecdsa-sha2-nistp256", 140},
	{"ecdsa-sha2-nistp384", 184},
	{"ecdsa-sha2-nistp521", 232},
	{"sk-ssh-ed25519@openssh.com", 100},
	{"sk-ecdsa-sha2-nistp256@openssh.com", 172},
};

/* Only the type and the key are kept: sshd would obey whatever else stood before them. */
static bool add_key(const char *line, char keys[FIELD_SIZE], struct error *error)
{
	size_t type_length = strcspn(line, " \t");
	const char *key = line + type_length + strspn(line + type_length, " \t");
	size_t length = strcspn(key, " \t");

	for (int i = 0; i < ARRAY_LEN(key_types); i++) {
		const char *type = key_types[i].type;

		if (strlen(type) != type_length || strncmp(line, type, type_length) != 0)
			continue;
		if (length < key_types[i].least || length % 4 || strspn(key, BASE64) != length)
			return error_set(error, "the key is not whole; copy it again");
		return text_append(keys, FIELD_SIZE, "%s %.*s\n", type, (int)length, key) ||
		       error_set(error, "there are too many keys");
	}
	return error_set(error, "expected a public key, which starts like ssh-ed25519 AAAA, or the "
	                        "name of a .pub file beside this one");
}

static bool add_keys(const char *bytes, size_t size, char keys[FIELD_SIZE], struct error *error)
{
	struct text_lines lines = text_lines_over(bytes, size);
	char line[FIELD_SIZE];
	bool found = false;

	while (text_lines_next(&lines, line, sizeof(line))) {
		const char *text = text_trim(line);

		if (!*text || *text == '#')
			continue;
		if (!add_key(text, keys, error))
			return false;
		found = true;
	}
	return found || error_set(error, "the file has no key in it");
}

bool field_parse_ssh_key(const struct ini_entry *entry, const char *path, char out[FIELD_SIZE],
                         struct error *error)
{
	char keys[FIELD_SIZE];
	size_t size;

	text_copy(keys, sizeof(keys), out);
	char *bytes = file_read(path_sibling(path, entry->verbatim).text, INI_FILE_MAX_BYTES, &size,
	                        error);
	bool added =
		bytes ? add_keys(bytes, size, keys, error) : add_key(entry->value, keys, error);

	free(bytes);
	return added && text_copy(out, FIELD_SIZE, keys);
}
