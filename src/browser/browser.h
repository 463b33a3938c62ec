/*
 * The front end that runs in a browser, as WebAssembly. The scripts in assets/web call what is
 * exported and supply what is imported. Whatever fails leaves its cause in `browser.error`.
 */
#pragma once

#include "cabinet/cabinet.h"
#include "mixer/mixer.h"
#include "web/pack.h"

/* The page is the only caller of an export, so no header declares one. */
#pragma clang diagnostic ignored "-Wmissing-prototypes"
#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("page"), import_name(name)))

extern struct browser {
	struct error error;
	struct pack_settings settings;
	struct house_rules rules;
	struct artwork artwork;
	struct canvas canvas;
	struct mixer mixer;
} browser;

/* Puts a record of the pack in the place of a built-in sound or tune. */
bool sound_add_clip(const struct pack_record *record, const void *bytes);

const struct ledger_view *scores_view(void);

/* Shows an entry on the tables, and has the page keep it. */
void scores_enter(const struct ledger_entry *entry);

/* The page's clock is in seconds since 1970, with the time zone's offset added. */
static inline int browser_business_day(double local_seconds)
{
	return business_day_of((int64_t)local_seconds, browser.settings.day_starts_minute);
}
