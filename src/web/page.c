/* Fills in assets/web/page.html, where {{NAME}} stands for the pack or for a built-in file. */
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "pack_writer.h"

#define MODULE "web/coinop.wasm"

bool web_is_available(struct error *error)
{
	return embedded_find(MODULE) ||
	       error_set(error, "this coinop was built without the WebAssembly tools (clang, lld, "
	                        "wasi-libc and libclang-rt-dev-wasm32); `make web` installs them "
	                        "and builds it again");
}

/* The scripts become one module, which needs no imports. */
static void write_text(const char *text, FILE *out)
{
	for (size_t length; (length = strcspn(text, "\n")) > 0 || *text; text += length) {
		length += text[length] == '\n';
		if (strncmp(text, "import ", strlen("import ")) != 0)
			fwrite(text, 1, length, out);
	}
}

static bool write_deflated(const struct web_contents *contents, const struct embedded_file *file,
                           FILE *out, struct error *error)
{
	struct encoder encoder;
	bool written = true;

	if (!encoder_start(&encoder, out))
		return error_set(error, "out of memory");
	if (file)
		encoder_write(&encoder, file->bytes, file->size);
	else
		written = pack_write(contents, &encoder, error);
	encoder_finish(&encoder);
	return written;
}

static bool write_named(const struct web_contents *contents, const char *name, FILE *out,
                        struct error *error)
{
	const struct embedded_file *file = embedded_find(name);

	if (strcmp(name, "pack") == 0 || strcmp(name, MODULE) == 0)
		return write_deflated(contents, file, out, error);
	if (!file)
		return error_set(error, "assets/%s: is not built in; add it and rebuild", name);
	if (strstr(name, ".js") || strstr(name, ".css"))
		write_text((const char *)file->bytes, out);
	else
		base64_write(file->bytes, file->size, out);
	return true;
}

static bool write_page(const struct web_contents *contents, FILE *out, struct error *error)
{
	const char *text = (const char *)embedded_find("web/page.html")->bytes;

	for (const char *mark; (mark = strstr(text, "{{"));) {
		int length = (int)strcspn(mark + 2, "}");

		fwrite(text, 1, (size_t)(mark - text), out);
		if (!write_named(contents, TEXT_OF("%.*s", length, mark + 2), out, error))
			return false;
		text = mark + length + strlen("{{}}");
	}
	fputs(text, out);
	return theme_is_valid(contents->theme, error);
}

char *web_make_page(const struct web_contents *contents, size_t *size, struct error *error)
{
	char *page = NULL;

	if (!web_is_available(error))
		return NULL;
	error_format(error, "out of memory");

	FILE *out = open_memstream(&page, size);
	bool written = out && write_page(contents, out, error) && !ferror(out);

	if (out && fclose(out) == 0 && written)
		return page;
	free(page);
	return NULL;
}
