/* Linked with --wrap, which sends our own calls of the allocator here. */
#include "rig.h"

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *counted_malloc(size_t size) __asm__("__wrap_malloc");
void *counted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");

static int calls;

void *counted_malloc(size_t size)
{
	calls++;
	return real_malloc(size);
}

void *counted_calloc(size_t count, size_t size)
{
	calls++;
	return real_calloc(count, size);
}

TEST(frames_allocate_nothing)
{
	sim_add_monitor(640, 480, 60000)->keeps_copies = true;
	rig_start();
	assert_true(calls > 0);

	calls = 0;
	rig_run(1100);
	display_set_look(rig.display, &(struct display_look){.rotate = 90, .scanlines = true});
	rig_run(200);
	assert_int_equal(calls, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(frames_allocate_nothing),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
