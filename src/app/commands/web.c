/* coinop web. */
#include "web/web.h"
#include "app/cli/invocation.h"
#include "os/file.h"
#include "theme/theme.h"

/* Opening the wrong file for writing must not cost the scores or the settings. */
static bool is_in_use(const struct invocation *invocation, const char *path)
{
	return path_is_same_file(path, invocation->db_path) ||
	       path_is_same_file(path, invocation->config_path);
}

/* As the cabinet would load it, so that a file that is misnamed is told of too. */
static bool check_theme(struct theme *theme, struct error *error)
{
	struct artwork artwork;
	bool valid = theme_load(theme, &artwork, NULL, error);

	artwork_finish(&artwork);
	return valid;
}

static int run(struct invocation *invocation)
{
	const char *path = invocation_argument(invocation, 0);
	struct theme theme = invocation_theme(invocation);
	struct web_contents contents = {config_settings(invocation->config), &theme, INT64_MAX};
	struct error error;
	char *page = NULL;
	size_t size;

	if (!*path)
		return command_misuse(invocation, "the file's name is empty");
	if (is_in_use(invocation, path))
		return command_misuse(invocation,
		                      "%s holds the scores or the settings; name "
		                      "another file, such as coinop.html",
		                      path);
	if (!config_is_as_written(invocation->config))
		error_format(&error, "mend the settings first");
	else if (web_is_available(&error) && check_theme(&theme, &error))
		page = web_make_page(&contents, &size, &error);

	bool written = page && file_write(path, page, size, &error);
	free(page);
	return written ? EXIT_SUCCESS : command_fail(&error);
}

const struct command command_web = {
	.name = "web",
	.arguments = "FILE",
	.summary = "Write the cabinet as one HTML file, with the theme and the games in C now set",
	.run = run,
};
