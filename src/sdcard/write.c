/* Writes a file for each service that setup.txt turns on. The card's boot script starts those. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "coinop/base/text.h"
#include "fields.h"
#include "os/file.h"
#include "os/path.h"

/* The longest text is that of the networks, at under 1 KiB each. */
#define TEXT_SIZE ((size_t)SETUP_MAX_NETWORKS * 1024)

static void append_hex(char *out, const char *name, const char *text)
{
	text_append(out, TEXT_SIZE, "%s=", name);
	for (; *text; text++)
		text_append(out, TEXT_SIZE, "%02x", (unsigned char)*text);
	text_append(out, TEXT_SIZE, "\n");
}

/* scan_ssid finds a hidden network. Not every passphrase can be quoted, so join-wifi hashes it. */
static void open_block(char *out, const char *name, const char *password)
{
	text_append(out, TEXT_SIZE, "network={\nscan_ssid=1\n");
	append_hex(out, "ssid", name);
	if (field_is_wifi_key(password))
		text_append(out, TEXT_SIZE, "psk=%s\n", password);
	else if (*password)
		text_append(out, TEXT_SIZE, "#name=%s\n#passphrase=%s\n", name, password);
}

/*
 * What needs protected management frames has a block of its own, below all others in priority.
 * wpa_supplicant picks a network without asking whether the radio can do that, or SAE.
 */
static void append_network(char *out, const struct network *network)
{
	const char *name = network->values[FIELD_WIFI_NAME].text;
	const char *password = network->values[FIELD_WIFI_PASSWORD].text;
	long priority = strtol(network->values[FIELD_WIFI_PRIORITY].text, NULL, 10);

	open_block(out, name, password);
	text_append(out, TEXT_SIZE, "key_mgmt=%s\npriority=%ld\n}\n",
	            *password ? "WPA-PSK" : "NONE", SETUP_PRIORITY_MOST + 1 + priority);
	if (!*password)
		return;
	open_block(out, name, password);
	if (!field_is_wifi_key(password))
		append_hex(out, "sae_password", password);
	text_append(out, TEXT_SIZE, "key_mgmt=WPA-PSK-SHA256%s\nieee80211w=2\npriority=%ld\n}\n",
	            field_is_wifi_key(password) ? "" : " SAE", priority);
}

/* pmf=1 is dropped on a radio that lacks it. sae_pwe=2 allows both of WPA3's handshakes. */
static void format_wifi(char *out, const struct setup *setup)
{
	text_copy(out, TEXT_SIZE,
	          "ctrl_interface=/run/wpa_supplicant\np2p_disabled=1\npmf=1\nsae_pwe=2\n");
	if (setup_has(setup, FIELD_WIFI_COUNTRY))
		text_append(out, TEXT_SIZE, "country=%s\n", setup->values[FIELD_WIFI_COUNTRY].text);
	for (int i = 0; i < setup->network_count; i++)
		append_network(out, &setup->networks[i]);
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
	append_variable(out, "PGHOST", setup->values[FIELD_EXPORT_HOST].text);
	append_variable(out, "PGPORT", setup->values[FIELD_EXPORT_PORT].text);
	append_variable(out, "PGDATABASE", setup->values[FIELD_EXPORT_DATABASE].text);
	append_variable(out, "PGUSER", setup->values[FIELD_EXPORT_USER].text);
	append_variable(out, "PGPASSWORD", setup->values[FIELD_EXPORT_PASSWORD].text);
}

bool setup_write(const struct setup *setup, const char *folder, struct error *error)
{
	char host_name[TEXT_SIZE], time_zone[TEXT_SIZE], problems[TEXT_SIZE] = "";
	char defaults[TEXT_SIZE] = "cabinet.theme = /etc/coinop/theme\n"
				   "cabinet.games_folder = /etc/coinop/games\n";
	char wifi[TEXT_SIZE], variables[TEXT_SIZE];

	text_format(host_name, TEXT_SIZE, "%s\n", setup->values[FIELD_HOST_NAME].text);
	text_format(time_zone, TEXT_SIZE, "%s\n", setup->values[FIELD_TIME_ZONE].text);
	for (int i = 0; setup_problem(setup, i); i++)
		text_append(problems, TEXT_SIZE, "%s\n", setup_problem(setup, i));
	if (setup_has(setup, FIELD_LEADERBOARD))
		text_append(defaults, TEXT_SIZE, "board.url = http://%s.local:8080\n",
		            setup->values[FIELD_HOST_NAME].text);
	format_wifi(wifi, setup);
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
		{"authorized_keys", setup->ssh_keys, false, *setup->ssh_keys},
		{"wpa_supplicant.conf", wifi, true, setup->network_count > 0},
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
