/*
 * What lies where on a stick. Each save is a new folder, coinop/NAME-SERIAL/DATE_TIME, so any
 * number of cabinets may share one. What a person puts there to restore is at the top.
 */
#pragma once

#include "helper.h"

/* A save's folder has this ending until all of it is written. */
#define UNFINISHED ".part"

/* "The-Anchor-5f3a91". A cabinet that is renamed or has a new card keeps the serial number. */
void contents_cabinet_folder(const char *cabinet_name, char *out, size_t size);

/* Loose files first, then this cabinet's backups from the newest, then those of others. */
helper_function contents_list;

/* The item that the request names, and its path. */
bool contents_find(const struct helper *helper, struct stick_item *item, char path[PATH_MAX],
                   struct error *error);
