#include "seats.h"

#include <string.h>

static bool is_seated(const struct device *device)
{
	return device->listed && device->seat != NO_SEAT;
}

/* Many keyboards show a joystick that is not there, which must not take a real one's seat. */
static bool may_be_phantom(const struct device *device)
{
	return device->has_keys && device->node_count > 1;
}

static bool sits_before(const struct device *a, const struct device *b)
{
	int order = b->has_pins - a->has_pins;

	if (order == 0)
		order = may_be_phantom(a) - may_be_phantom(b);
	if (order == 0)
		order = strverscmp(a->identity.port, b->identity.port);
	if (order == 0)
		order = strcmp(a->identity.id, b->identity.id);
	return order ? order < 0 : a->identity.unit < b->identity.unit;
}

void seats_sort(struct device devices[MAX_DEVICES], int64_t now_ns)
{
	for (int i = 0; i < MAX_DEVICES; i++) {
		if (devices[i].node_count == 0 && now_ns - devices[i].gone_ns >= SEAT_KEPT_NS)
			devices[i].listed = false;
	}
	for (int i = 0; i < MAX_DEVICES; i++) {
		int rank = 0;

		if (!is_seated(&devices[i]))
			continue;
		for (int j = 0; j < MAX_DEVICES; j++)
			rank += is_seated(&devices[j]) && sits_before(&devices[j], &devices[i]);
		devices[i].seat = rank % SEAT_COUNT;
	}
}

/* A new device takes the place of those who are missing, as it is there to replace one. */
static int free_a_seat(struct device devices[MAX_DEVICES])
{
	int counts[SEAT_COUNT] = {0};

	for (int i = 0; i < MAX_DEVICES; i++) {
		if (devices[i].node_count == 0)
			devices[i].listed = false;
		if (is_seated(&devices[i]))
			counts[devices[i].seat]++;
	}
	return counts[1] < counts[0];
}

void seats_admit(struct device devices[MAX_DEVICES], struct device *device)
{
	if (!device->wants_seat)
		device->seat = NO_SEAT;
	else if (device->seat == NO_SEAT)
		device->seat = free_a_seat(devices);
}
