/*
 * Reads the theme's slides through a background job, so that they never hold up the first frame.
 * Each joins the attract loop as soon as it is ready.
 */
#pragma once

#include "theme/slides.h"

struct slide_loader {
	struct theme *theme;
	struct artwork *artwork;
	int next;

	struct job job;
	struct { /* the job's */
		struct path path;
		struct slide slide;
		bool loaded;
		struct error problem;
	} work;
};

/* The struct starts zeroed. A theme without slides gets no thread. */
bool slide_loader_init(struct slide_loader *loader, struct theme *theme, struct artwork *artwork,
                       struct error *error);

/* Accepts a zeroed loader. */
void slide_loader_finish(struct slide_loader *loader);

/* For every frame. It adds a slide to the artwork, or a problem to the theme. */
void slide_loader_update(struct slide_loader *loader);
