/* Writes a file for each service that setup.txt turns on. The card's boot script starts those. */
#include <string.h>
#include <sys/stat.h>

#include "coinop/base/text.h"
#include "fields.h"
#include "os/file.h"
#include "os/path.h"

/* The list of problems is the longest text. */
#define TEXT_SIZE (SETUP_MAX_PROBLEMS * sizeof(struct error) + 1)

static void format_wifi(char *out, const struct setup *setup)
{
	const char *password = setup->values[FIELD_WIFI_PASSWORD];

	text_copy(out, TEXT_SIZE, "ctrl_interface=/run/wpa_supplicant\np2p_disabled=1\n");
	if (setup_has(setup, FIELD_WIFI_COUNTRY))
		text_append(out, TEXT_SIZE, "country=%s\n", setup->values[FIELD_WIFI_COUNTRY]);
	text_append(out, TEXT_SIZE, "network={\n\tscan_ssid=1\n\tssid=");
	for (const char *at = setup->values[FIELD_WIFI_NAME]; *at; at++)
		text_append(out, TEXT_SIZE, "%02x", (unsigned char)*at);
	if (!*password)
		text_append(out, TEXT_SIZE, "\n\tkey_mgmt=NONE");
	else if (field_is_wifi_key(password))
		text_append(out, TEXT_SIZE, "\n\tpsk=%s", password);
	text_append(out, TEXT_SIZE, "\n}\n");
}

/* As systemd's EnvironmentFile= reads it. */
static void append_variable(char *out, const char *name, const char *value)
{
	if (!*value)
		return;
	text_append(out, TEXT_SIZE, "%s=\"", name);
	for (; *value; value++)
		text_append(out, TEXT_SIZE, "%s%c", strchr("\"\\`$", *value) ? "\\" : "", *value);
	text_append(out, TEXT_SIZE, "\"\n");
}

static void format_export(char *out, const struct setup *setup)
{
	*out = '\0';
	append_variable(out, "PGHOST", setup->values[FIELD_EXPORT_HOST]);
	append_variable(out, "PGPORT", setup->values[FIELD_EXPORT_PORT]);
	append_variable(out, "PGDATABASE", setup->values[FIELD_EXPORT_DATABASE]);
	append_variable(out, "PGUSER", setup->values[FIELD_EXPORT_USER]);
	append_variable(out, "PGPASSWORD", setup->values[FIELD_EXPORT_PASSWORD]);
}

bool setup_write(const struct setup *setup, const char *folder, struct error *error)
{
	char host_name[TEXT_SIZE], time_zone[TEXT_SIZE], problems[TEXT_SIZE] = "";
	char defaults[TEXT_SIZE] = "cabinet.theme = /etc/coinop/theme\n";
	char wifi[TEXT_SIZE], passphrase[TEXT_SIZE], variables[TEXT_SIZE];
	const char *password = setup->values[FIELD_WIFI_PASSWORD];
	bool has_wifi = setup_has(setup, FIELD_WIFI_NAME);

	text_format(host_name, TEXT_SIZE, "%s\n", setup->values[FIELD_HOST_NAME]);
	text_format(time_zone, TEXT_SIZE, "%s\n", setup->values[FIELD_TIME_ZONE]);
	for (int i = 0; setup_problem(setup, i); i++)
		text_append(problems, TEXT_SIZE, "%s\n", setup_problem(setup, i));
	if (setup_has(setup, FIELD_LEADERBOARD))
		text_append(defaults, TEXT_SIZE, "board.url = http://%s.local:8080\n",
		            setup->values[FIELD_HOST_NAME]);
	format_wifi(wifi, setup);
	/* wpa_supplicant.conf cannot quote every passphrase, so join-wifi adds its key. */
	text_format(passphrase, TEXT_SIZE, "%s\n%s\n", setup->values[FIELD_WIFI_NAME], password);
	format_export(variables, setup);

	const struct {
		const char *name, *text;
		bool secret, wanted;
	} files[] = {
		{"hostname", host_name, false, true},
		{"timezone", time_zone, false, true},
		{SETUP_PROBLEMS_FILE, problems, false, true},
		{SETUP_DEFAULTS_FILE, defaults, false, true},
		{"network", "", false, setup_needs_network(setup)},
		{"leaderboard", "", false, setup_has(setup, FIELD_LEADERBOARD)},
		{"authorized_keys", setup->values[FIELD_SSH_KEYS], false,
	         setup_has(setup, FIELD_SSH_KEYS)},
		{"wpa_supplicant.conf", wifi, true, has_wifi},
		{"wifi-passphrase", passphrase, true,
	         has_wifi && *password && !field_is_wifi_key(password)},
		{"export.env", variables, true, setup_has(setup, FIELD_EXPORT_HOST)},
	};
	bool written = true;

	for (int i = 0; written && i < ARRAY_LEN(files); i++) {
		mode_t old_mask = umask(files[i].secret ? 077 : 022);

		if (files[i].wanted)
			written = file_replace(path_format("%s/%s", folder, files[i].name).text,
			                       files[i].text, strlen(files[i].text), error);
		umask(old_mask);
	}
	return written;
}
