#include "kms_atomic.h"

#include <errno.h>
#include <string.h>
#include <xf86drm.h>

struct setting {
	const char *name;
	uint64_t value;
	bool optional;
};

struct kms_property kms_property_find(int fd, uint32_t object, const char *name)
{
	drmModeObjectProperties *all = drmModeObjectGetProperties(fd, object, DRM_MODE_OBJECT_ANY);
	struct kms_property found = {0};

	for (uint32_t i = 0; all && i < all->count_props && !found.id; i++) {
		drmModePropertyRes *property = drmModeGetProperty(fd, all->props[i]);

		if (property && strcmp(property->name, name) == 0)
			found = (struct kms_property){all->props[i], all->prop_values[i]};
		drmModeFreeProperty(property);
	}
	drmModeFreeObjectProperties(all);
	return found;
}

/* The primary plane that the CRTC has now, else the first that it can have. */
static uint32_t find_primary_plane(const struct kms_atomic *atomic, int crtc_index)
{
	uint32_t found = 0;

	for (uint32_t i = 0; i < atomic->planes->count_planes; i++) {
		drmModePlane *plane = drmModeGetPlane(atomic->fd, atomic->planes->planes[i]);

		if (plane && (plane->possible_crtcs >> crtc_index & 1) &&
		    (!found || plane->crtc_id == atomic->crtc) &&
		    kms_property_find(atomic->fd, plane->plane_id, "type").value ==
		            DRM_PLANE_TYPE_PRIMARY)
			found = plane->plane_id;
		drmModeFreePlane(plane);
	}
	return found;
}

bool kms_atomic_init(struct kms_atomic *atomic, const struct kms_choice *choice, int crtc_index)
{
	*atomic = (struct kms_atomic){
		.choice = choice, .fd = choice->fd, .crtc = choice->resources->crtcs[crtc_index]};

	/* This capability brings universal planes with it. */
	if (drmSetClientCap(atomic->fd, DRM_CLIENT_CAP_ATOMIC, 1) != 0)
		return false;
	atomic->planes = drmModeGetPlaneResources(atomic->fd);
	atomic->plane = atomic->planes ? find_primary_plane(atomic, crtc_index) : 0;
	if (!atomic->plane)
		return false;
	atomic->framebuffer_property = kms_property_find(atomic->fd, atomic->plane, "FB_ID").id;
	atomic->damage_property =
		kms_property_find(atomic->fd, atomic->plane, "FB_DAMAGE_CLIPS").id;
	atomic->request = drmModeAtomicAlloc();
	return atomic->framebuffer_property && atomic->request;
}

void kms_atomic_finish(struct kms_atomic *atomic)
{
	drmModeAtomicFree(atomic->request);
	drmModeFreePlaneResources(atomic->planes);
}

static void add(struct kms_atomic *atomic, uint32_t object, uint32_t property, uint64_t value)
{
	if (!property || drmModeAtomicAddProperty(atomic->request, object, property, value) < 0)
		atomic->incomplete = true;
}

static void add_settings(struct kms_atomic *atomic, uint32_t object, const struct setting *settings,
                         int count)
{
	for (int i = 0; i < count; i++) {
		uint32_t property = kms_property_find(atomic->fd, object, settings[i].name).id;

		if (property || !settings[i].optional)
			add(atomic, object, property, settings[i].value);
	}
}

/* Sends the request and empties it. The kernel has then taken its own hold of the blob. */
static bool commit(struct kms_atomic *atomic, uint32_t flags, uint32_t blob, void *user_data)
{
	int result = atomic->incomplete
	                     ? -EINVAL
	                     : drmModeAtomicCommit(atomic->fd, atomic->request, flags, user_data);

	drmModeAtomicSetCursor(atomic->request, 0);
	atomic->incomplete = false;
	if (blob)
		drmModeDestroyPropertyBlob(atomic->fd, blob);
	errno = -result;
	return result == 0;
}

static void switch_others_off(struct kms_atomic *atomic)
{
	static const struct setting connector_off[] = {{.name = "CRTC_ID"}};
	static const struct setting crtc_off[] = {{.name = "ACTIVE"}, {.name = "MODE_ID"}};
	static const struct setting plane_off[] = {{.name = "CRTC_ID"}, {.name = "FB_ID"}};
	const drmModeRes *resources = atomic->choice->resources;

	for (int i = 0; i < resources->count_connectors; i++) {
		if (resources->connectors[i] != atomic->choice->connector->connector_id)
			add_settings(atomic, resources->connectors[i], connector_off,
			             ARRAY_LEN(connector_off));
	}
	for (int i = 0; i < resources->count_crtcs; i++) {
		if (resources->crtcs[i] != atomic->crtc)
			add_settings(atomic, resources->crtcs[i], crtc_off, ARRAY_LEN(crtc_off));
	}
	for (uint32_t i = 0; i < atomic->planes->count_planes; i++) {
		uint32_t plane = atomic->planes->planes[i];

		if (plane != atomic->plane && kms_property_find(atomic->fd, plane, "CRTC_ID").value)
			add_settings(atomic, plane, plane_off, ARRAY_LEN(plane_off));
	}
}

bool kms_atomic_set_mode(struct kms_atomic *atomic, const drmModeModeInfo *mode,
                         uint32_t framebuffer)
{
	uint32_t blob = 0;

	if (drmModeCreatePropertyBlob(atomic->fd, mode, sizeof(*mode), &blob) != 0)
		return false;

	const struct setting connector[] = {
		{"CRTC_ID", atomic->crtc, false},
		{"link-status", DRM_MODE_LINK_STATUS_GOOD, true},
	};
	const struct setting crtc[] = {{"ACTIVE", 1, false}, {"MODE_ID", blob, false}};
	const struct setting plane[] = {
		{"FB_ID", framebuffer, false},
		{"CRTC_ID", atomic->crtc, false},
		{"SRC_X", 0, false},
		{"SRC_Y", 0, false},
		{"SRC_W", (uint64_t)mode->hdisplay << 16, false},
		{"SRC_H", (uint64_t)mode->vdisplay << 16, false},
		{"CRTC_X", 0, false},
		{"CRTC_Y", 0, false},
		{"CRTC_W", mode->hdisplay, false},
		{"CRTC_H", mode->vdisplay, false},
		{"rotation", DRM_MODE_ROTATE_0, true},
	};

	switch_others_off(atomic);
	add_settings(atomic, atomic->choice->connector->connector_id, connector,
	             ARRAY_LEN(connector));
	add_settings(atomic, atomic->crtc, crtc, ARRAY_LEN(crtc));
	add_settings(atomic, atomic->plane, plane, ARRAY_LEN(plane));
	return commit(atomic, DRM_MODE_ATOMIC_ALLOW_MODESET, blob, NULL);
}

/* 0 on failure, which the driver takes as damage everywhere. */
static uint32_t create_damage_blob(int fd, const struct damage *damage)
{
	/* An empty list would mean everywhere too, so a still picture damages one pixel. */
	struct drm_mode_rect clips[DAMAGE_MAX_RECTS] = {{0, 0, 1, 1}};
	uint32_t blob = 0;

	for (int i = 0; i < damage->count; i++) {
		struct rect rect = damage->rects[i];

		clips[i] = (struct drm_mode_rect){rect.x, rect.y, rect.x + rect.width,
		                                  rect.y + rect.height};
	}
	drmModeCreatePropertyBlob(fd, clips, max_int(1, damage->count) * sizeof(*clips), &blob);
	return blob;
}

bool kms_atomic_flip(struct kms_atomic *atomic, uint32_t framebuffer, const struct damage *damage,
                     void *user_data)
{
	uint32_t blob = atomic->damage_property ? create_damage_blob(atomic->fd, damage) : 0;

	add(atomic, atomic->plane, atomic->framebuffer_property, framebuffer);
	if (blob)
		add(atomic, atomic->plane, atomic->damage_property, blob);
	return commit(atomic, DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, blob, user_data);
}
