/*
 * The text of /proc/bus/input/devices, from any machine and as people paste it, as nodes that are
 * described but not open. It has no ranges, so every axis is taken to rest in the middle.
 */
#pragma once

#include "node.h"

#define DEVICE_DUMP_MAX_BYTES (1 << 20)

/* Makes a list in the order of the text, for node_close_all(). A failure leaves it empty. */
bool device_dump_parse(struct node **list, const char *file_name, const char *bytes, size_t size,
                       struct error *error);
