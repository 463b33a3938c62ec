/* Finds the files of a theme that replace nothing, which would otherwise be ignored in silence. */
#pragma once

#include "catalogue.h"
#include "folder.h"

/*
 * Returns how many look as if they were meant to replace something. The first few of those are
 * logged; a theme that has a listing gets every unused file there instead.
 */
int unused_report(struct theme *theme, const struct item *catalogue);
