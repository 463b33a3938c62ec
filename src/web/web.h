/* The browser cabinet as one HTML file: assets/web, the module made from src/browser, and a pack.
 */
#pragma once

#include "config/config.h"
#include "theme/folder.h"

struct web_contents {
	const struct settings *settings;
	struct theme *theme;
	int64_t most_theme_bytes; /* its pictures and sounds past this stay as they are built in */
};

/* False if this binary was built without the WebAssembly tools. */
bool web_is_available(struct error *error);

/* The page, which the caller frees. It decodes one of the theme's files at a time. */
char *web_make_page(const struct web_contents *contents, size_t *size, struct error *error);

/* Changes with any setting that the page carries. */
uint64_t web_settings_hash(const struct settings *settings);
