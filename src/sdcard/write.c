/* Turns setup.txt into a file for each service. The card's boot script starts those that have one.
 */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "coinop/base/text.h"
#include "fields.h"
#include "os/file.h"

/* Returns whether the file is wanted. */
typedef bool file_printer(const struct setup *setup, FILE *out);

static bool print_host_name(const struct setup *setup, FILE *out)
{
	fprintf(out, "%s\n", setup->values[FIELD_HOST_NAME]);
	return true;
}

static bool print_time_zone(const struct setup *setup, FILE *out)
{
	fprintf(out, "%s\n", setup->values[FIELD_TIME_ZONE]);
	return true;
}

static bool print_problems(const struct setup *setup, FILE *out)
{
	for (int i = 0; i < setup_problem_count(setup); i++)
		fprintf(out, "%s\n", setup_problem(setup, i));
	return true;
}

static bool print_defaults(const struct setup *setup, FILE *out)
{
	fputs("cabinet.theme = /etc/coinop/theme\n", out);
	if (setup_has(setup, FIELD_LEADERBOARD))
		fprintf(out, "board.url = http://%s.local:8080\n", setup->values[FIELD_HOST_NAME]);
	return true;
}

static bool flag_network(const struct setup *setup, FILE *out)
{
	(void)out;
	return setup_needs_network(setup);
}

static bool flag_leaderboard(const struct setup *setup, FILE *out)
{
	(void)out;
	return setup_has(setup, FIELD_LEADERBOARD);
}

static bool print_keys(const struct setup *setup, FILE *out)
{
	fputs(setup->values[FIELD_SSH_KEYS], out);
	return setup_has(setup, FIELD_SSH_KEYS);
}

static bool print_wifi(const struct setup *setup, FILE *out)
{
	const char *password = setup->values[FIELD_WIFI_PASSWORD];

	fputs("ctrl_interface=/run/wpa_supplicant\np2p_disabled=1\n", out);
	if (setup_has(setup, FIELD_WIFI_COUNTRY))
		fprintf(out, "country=%s\n", setup->values[FIELD_WIFI_COUNTRY]);
	fputs("network={\n\tscan_ssid=1\n\tssid=", out);
	for (const char *at = setup->values[FIELD_WIFI_NAME]; *at; at++)
		fprintf(out, "%02x", (unsigned char)*at);
	if (!*password)
		fputs("\n\tkey_mgmt=NONE", out);
	else if (field_is_wifi_key(password))
		fprintf(out, "\n\tpsk=%s", password);
	fputs("\n}\n", out);
	return setup_has(setup, FIELD_WIFI_NAME);
}

/* wpa_supplicant.conf cannot quote every passphrase, so the card's join-wifi adds the key for it.
 */
static bool print_passphrase(const struct setup *setup, FILE *out)
{
	const char *password = setup->values[FIELD_WIFI_PASSWORD];

	fprintf(out, "%s\n%s\n", setup->values[FIELD_WIFI_NAME], password);
	return setup_has(setup, FIELD_WIFI_NAME) && *password && !field_is_wifi_key(password);
}

/* As systemd's EnvironmentFile= reads it. */
static void print_variable(const char *name, const char *value, FILE *out)
{
	if (!*value)
		return;
	fprintf(out, "%s=\"", name);
	for (; *value; value++)
		fprintf(out, "%s%c", strchr("\"\\`$", *value) ? "\\" : "", *value);
	fputs("\"\n", out);
}

static bool print_export(const struct setup *setup, FILE *out)
{
	print_variable("PGHOST", setup->values[FIELD_EXPORT_HOST], out);
	print_variable("PGPORT", setup->values[FIELD_EXPORT_PORT], out);
	print_variable("PGDATABASE", setup->values[FIELD_EXPORT_DATABASE], out);
	print_variable("PGUSER", setup->values[FIELD_EXPORT_USER], out);
	print_variable("PGPASSWORD", setup->values[FIELD_EXPORT_PASSWORD], out);
	return setup_has(setup, FIELD_EXPORT_HOST);
}

static const struct output {
	const char *name;
	file_printer *print;
	bool secret;
} outputs[] = {
	{"hostname", print_host_name, false},
	{"timezone", print_time_zone, false},
	{SETUP_PROBLEMS_FILE, print_problems, false},
	{SETUP_DEFAULTS_FILE, print_defaults, false},
	{"network", flag_network, false},
	{"leaderboard", flag_leaderboard, false},
	{"authorized_keys", print_keys, false},
	{"wpa_supplicant.conf", print_wifi, true},
	{"wifi-passphrase", print_passphrase, true},
	{"export.env", print_export, true},
};

static bool write_output(const struct setup *setup, const struct output *output, const char *path,
                         struct error *error)
{
	char *text = NULL;
	size_t size = 0;
	FILE *out = open_memstream(&text, &size);

	if (!out)
		return file_fail(path, "write", error);
	bool wanted = output->print(setup, out);
	bool done = fclose(out) == 0 || file_fail(path, "write", error);
	mode_t old_mask = umask(output->secret ? 077 : 022);

	done = done && (!wanted || file_replace(path, text, size, error));
	umask(old_mask);
	free(text);
	return done;
}

bool setup_write(const struct setup *setup, const char *folder, struct error *error)
{
	char path[PATH_MAX];

	for (int i = 0; i < ARRAY_LEN(outputs); i++) {
		text_format(path, sizeof(path), "%s/%s", folder, outputs[i].name);
		if (!write_output(setup, &outputs[i], path, error))
			return false;
	}
	return true;
}
