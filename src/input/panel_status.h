/* The devices as the cabinet's screens name them. */
#pragma once

#include "device_list.h"

/* Lists the devices, and spells the wizard's in the same way. */
void panel_status_describe(struct panel_status *status, const struct device_list *list);
