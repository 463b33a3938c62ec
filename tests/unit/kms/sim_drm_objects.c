/* libdrm: cards, and what can be read of their objects. */
#include <errno.h>
#include <string.h>
#include <xf86drm.h>

#include "coinop/base/text.h"
#include "sim_parts.h"

#define PROBE_NS (60 * NS_PER_MS)

static const char *const property_names[PROP_COUNT] = {
	"CRTC_ID",        "link-status", "panel orientation",
	"ACTIVE",         "MODE_ID",     "type",
	"FB_ID",          "SRC_X",       "SRC_Y",
	"SRC_W",          "SRC_H",       "CRTC_X",
	"CRTC_Y",         "CRTC_W",      "CRTC_H",
	"FB_DAMAGE_CLIPS"};

static struct driver drivers[ARRAY_LEN(sim.cards)];

drmModeModeInfo sim_mode(int width, int height, int millihertz, uint32_t type)
{
	int htotal = width + width / 8, vtotal = height + height / 24;

	return (drmModeModeInfo){
		.clock = (uint32_t)(((int64_t)htotal * vtotal * millihertz + 500000) / 1000000),
		.hdisplay = (uint16_t)width,
		.htotal = (uint16_t)htotal,
		.vdisplay = (uint16_t)height,
		.vtotal = (uint16_t)vtotal,
		.type = type,
	};
}

struct sim_connector *sim_add_connector(int card, uint32_t type)
{
	struct sim_card *owner = &sim.cards[card];
	struct sim_connector *connector = &owner->connectors[owner->connector_count++];

	owner->present = true;
	*connector = (struct sim_connector){.type = type, .connection = DRM_MODE_DISCONNECTED};
	for (int i = 0; i < owner->connector_count; i++)
		connector->type_id += owner->connectors[i].type == type;
	return connector;
}

void sim_plug(struct sim_connector *connector, const drmModeModeInfo *modes, int count)
{
	sim_require(count <= SIM_MODES);
	connector->connection = DRM_MODE_CONNECTED;
	connector->monitor.mode_count = count;
	memcpy(connector->monitor.modes, modes, count * sizeof(*modes));
}

void sim_unplug(struct sim_connector *connector)
{
	connector->connection = DRM_MODE_DISCONNECTED;
	connector->monitor.mode_count = 0;
}

struct sim_card *sim_add_monitor(int width, int height, int millihertz)
{
	drmModeModeInfo mode = sim_mode(width, height, millihertz, DRM_MODE_TYPE_PREFERRED);

	sim_plug(sim_add_connector(0, DRM_MODE_CONNECTOR_HDMIA), &mode, 1);
	return &sim.cards[0];
}

void driver_reset_all(void)
{
	for (int i = 0; i < ARRAY_LEN(drivers); i++)
		drivers[i] = (struct driver){.card = &sim.cards[i]};
}

struct driver *driver_of(int fd)
{
	sim_require(fd >= CARD_FD && fd < CARD_FD + ARRAY_LEN(drivers));
	return &drivers[fd - CARD_FD];
}

int driver_open(int index)
{
	struct driver *driver = &drivers[index];

	sim_require(!driver->open);
	*driver = (struct driver){
		.card = driver->card, .open = true, .master = !driver->card->master_is_held};
	driver_show_console(driver);
	return CARD_FD + index;
}

void driver_close(struct driver *driver)
{
	sim_require(driver->open);
	for (int i = 0; i < ARRAY_LEN(driver->dumbs); i++)
		sim_require(!driver->dumbs[i].surface.pixels && driver->blobs[i].size == 0);
	sim_free(driver->screen_copy);
	driver->card->shown.pixels = NULL;
	driver->open = false;
}

/* The driver behind an open descriptor, or NULL with errno set if the card has been pulled. */
static struct driver *reach(int fd)
{
	struct driver *driver = driver_of(fd);

	sim_require(driver->open);
	errno = ENODEV;
	return driver->card->present ? driver : NULL;
}

int drmIsMaster(int fd)
{
	return driver_of(fd)->master;
}

int drmSetClientCap(int fd, uint64_t capability, uint64_t value)
{
	struct driver *driver = driver_of(fd);

	sim_require(capability == DRM_CLIENT_CAP_ATOMIC && value == 1);
	driver->atomic = !driver->card->no_atomic;
	return driver->atomic ? 0 : sim_fail(EOPNOTSUPP);
}

/* A struct with a list of `count` ids, from `first`, behind it. */
static void *with_ids(size_t size, uint32_t first, int count)
{
	uint8_t *memory = sim_allocate(size + count * sizeof(first));

	for (uint32_t id = first; id < first + count; id++)
		memcpy(memory + size + (id - first) * sizeof(id), &id, sizeof(id));
	return memory;
}

drmModeRes *drmModeGetResources(int fd)
{
	static uint32_t crtcs[SIM_CRTCS] = {CRTC_ID, CRTC_ID + 1};
	const struct driver *driver = reach(fd);

	if (!driver || driver->card->connector_count == 0)
		return NULL;

	int count = driver->card->connector_count;
	drmModeRes *resources = with_ids(sizeof(*resources), CONNECTOR_ID, count);
	*resources = (drmModeRes){.count_crtcs = SIM_CRTCS,
	                          .crtcs = crtcs,
	                          .count_connectors = count,
	                          .connectors = (uint32_t *)(resources + 1)};
	return resources;
}

drmModeConnector *drmModeGetConnectorCurrent(int fd, uint32_t connector_id)
{
	const struct driver *driver = reach(fd);

	if (!driver)
		return NULL;

	uint32_t index = connector_id - CONNECTOR_ID;
	const struct sim_connector *from = &driver->card->connectors[index];
	drmModeConnector *connector = with_ids(sizeof(*connector), ENCODER_ID + index, 1);
	*connector = (drmModeConnector){
		.connector_id = connector_id,
		.encoder_id =
			driver->state.values[connector_id][PROP_CRTC_ID] ? ENCODER_ID + index : 0,
		.connector_type = from->type,
		.connector_type_id = from->type_id,
		.connection = from->connection,
		.count_modes = from->probed.mode_count,
		.modes = sim_allocate(sizeof(from->probed.modes)),
		.count_encoders = 1,
		.encoders = (uint32_t *)(connector + 1),
	};
	memcpy(connector->modes, from->probed.modes, sizeof(from->probed.modes));
	return connector;
}

drmModeConnector *drmModeGetConnector(int fd, uint32_t connectorId)
{
	struct driver *driver = driver_of(fd);
	struct sim_connector *connector = &driver->card->connectors[connectorId - CONNECTOR_ID];

	/* Whoever else is master has probed it. */
	connector->probed = connector->monitor;
	driver->card->probes++;
	sim_block(PROBE_NS);
	return drmModeGetConnectorCurrent(fd, connectorId);
}

/* Only the first connector can have the first CRTC. */
drmModeEncoder *drmModeGetEncoder(int fd, uint32_t encoder_id)
{
	const uint64_t *connector =
		driver_of(fd)->state.values[encoder_id - ENCODER_ID + CONNECTOR_ID];
	drmModeEncoder *encoder = sim_allocate(sizeof(*encoder));

	*encoder = (drmModeEncoder){.encoder_id = encoder_id,
	                            .crtc_id = (uint32_t)connector[PROP_CRTC_ID],
	                            .possible_crtcs = encoder_id == ENCODER_ID ? 3 : 2};
	return encoder;
}

drmModeCrtc *drmModeGetCrtc(int fd, uint32_t crtcId)
{
	const struct card_state *state = &driver_of(fd)->state;
	drmModeCrtc *crtc = sim_allocate(sizeof(*crtc));

	*crtc = (drmModeCrtc){
		.crtc_id = crtcId,
		.buffer_id = (uint32_t)state->values[crtcId - CRTC_ID + PLANE_ID][PROP_FB_ID],
		.mode_valid = state->values[crtcId][PROP_MODE_ID] != 0,
		.mode = state->modes[crtcId - CRTC_ID],
	};
	return crtc;
}

/* The cursor is listed first, so that the first plane that fits is not the right one. */
drmModePlaneRes *drmModeGetPlaneResources(int fd)
{
	static uint32_t ids[SIM_PLANES] = {PLANE_ID + 2, PLANE_ID, PLANE_ID + 1};
	drmModePlaneRes *planes = sim_allocate(sizeof(*planes));

	sim_require(driver_of(fd)->atomic);
	*planes = (drmModePlaneRes){SIM_PLANES, ids};
	return planes;
}

drmModePlane *drmModeGetPlane(int fd, uint32_t plane_id)
{
	drmModePlane *plane = sim_allocate(sizeof(*plane));
	uint32_t index = plane_id - PLANE_ID;

	*plane = (drmModePlane){
		.plane_id = plane_id,
		.crtc_id = (uint32_t)driver_of(fd)->state.values[plane_id][PROP_CRTC_ID],
		.possible_crtcs = index < SIM_CRTCS ? 1U << index : 3,
	};
	return plane;
}

bool driver_has_property(const struct driver *driver, uint32_t object, enum property property)
{
	if (object >= CONNECTOR_ID &&
	    object < CONNECTOR_ID + (uint32_t)driver->card->connector_count)
		return property == PROP_LINK_STATUS ||
		       (property == PROP_ORIENTATION &&
		        driver->card->connectors[object - CONNECTOR_ID].orientation) ||
		       (driver->atomic && property == PROP_CRTC_ID);
	if (object >= CRTC_ID && object < CRTC_ID + SIM_CRTCS)
		return driver->atomic && (property == PROP_ACTIVE || property == PROP_MODE_ID);
	if (object < PLANE_ID || object >= PLANE_ID + SIM_PLANES || !driver->atomic)
		return false;
	if (property == PROP_DAMAGE)
		return driver->card->keeps_copies;
	return property == PROP_CRTC_ID || (property >= PROP_TYPE && property < PROP_COUNT);
}

static uint64_t value_of(const struct driver *driver, uint32_t object, enum property property)
{
	if (property == PROP_LINK_STATUS)
		return driver->card->connectors[object - CONNECTOR_ID].link_is_bad;
	if (property == PROP_ORIENTATION)
		return driver->card->connectors[object - CONNECTOR_ID].orientation;
	return driver->state.values[object][property];
}

drmModeObjectProperties *drmModeObjectGetProperties(int fd, uint32_t object_id,
                                                    uint32_t object_type)
{
	const struct driver *driver = driver_of(fd);
	drmModeObjectProperties *all = with_ids(sizeof(*all), 0, PROP_COUNT);

	sim_require(object_type == DRM_MODE_OBJECT_ANY);
	driver->card->property_reads++;
	all->props = (uint32_t *)(all + 1);
	all->prop_values = sim_allocate(PROP_COUNT * sizeof(uint64_t));
	for (enum property each = 0; each < PROP_COUNT; each++) {
		if (!driver_has_property(driver, object_id, each))
			continue;
		all->props[all->count_props] = PROPERTY_ID + each;
		all->prop_values[all->count_props++] = value_of(driver, object_id, each);
	}
	return all;
}

drmModePropertyRes *drmModeGetProperty(int fd, uint32_t propertyId)
{
	drmModePropertyRes *property = sim_allocate(sizeof(*property));

	sim_require(driver_of(fd)->open);
	text_copy(property->name, sizeof(property->name), property_names[propertyId - PROPERTY_ID]);
	return property;
}

void drmModeFreeConnector(drmModeConnector *ptr)
{
	sim_free(ptr ? ptr->modes : NULL);
	sim_free(ptr);
}

void drmModeFreeObjectProperties(drmModeObjectProperties *ptr)
{
	sim_free(ptr ? ptr->prop_values : NULL);
	sim_free(ptr);
}

void drmModeFreeResources(drmModeRes *ptr)
{
	sim_free(ptr);
}

void drmModeFreeEncoder(drmModeEncoder *ptr)
{
	sim_free(ptr);
}

void drmModeFreeCrtc(drmModeCrtc *ptr)
{
	sim_free(ptr);
}

void drmModeFreePlaneResources(drmModePlaneRes *ptr)
{
	sim_free(ptr);
}

void drmModeFreePlane(drmModePlane *ptr)
{
	sim_free(ptr);
}

void drmModeFreeProperty(drmModePropertyRes *ptr)
{
	sim_free(ptr);
}
