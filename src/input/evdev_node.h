/*
 * A /dev/input/event node: what kind of device it is, and its events as the edges of sources. Axes
 * get a dead zone, autorepeat goes, and lost events are made up for.
 */
#pragma once

#include "node.h"

/* This blocks, so it belongs in hotplug's job. A failure also sets errno. */
struct node *evdev_node_open(const char *path, int serial, struct error *error);

/* Works out the name, identity, kind and sources from `node->evdev`, which need not be open. */
void evdev_node_describe(struct node *node);

/* Passes on all that is waiting. False if the device has gone. */
bool evdev_node_read(const struct node_reader *reader);

/* Keeps a node's keys from the console, or gives them back. Cheap to call every tick. */
void evdev_node_set_grab(struct node *node, bool wanted, int64_t now_ns);
