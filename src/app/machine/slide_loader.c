#include "slide_loader.h"

static void run(void *context)
{
	struct slide_loader *loader = context;

	loader->work.loaded = slide_load(&loader->work.slide, loader->work.path.text, &loader->job,
	                                 &loader->work.problem);
}

bool slide_loader_init(struct slide_loader *loader, struct theme *theme, struct artwork *artwork,
                       struct error *error)
{
	loader->theme = theme;
	loader->artwork = artwork;
	return theme->slide_count == 0 || job_init(&loader->job, run, loader, error);
}

void slide_loader_finish(struct slide_loader *loader)
{
	if (job_cancel(&loader->job))
		slide_finish(&loader->work.slide);
	job_finish(&loader->job);
}

static void collect(struct slide_loader *loader)
{
	if (loader->work.loaded)
		loader->artwork->slides[loader->artwork->slide_count++] = loader->work.slide;
	else
		theme_add_problem(loader->theme, &loader->work.problem);
}

void slide_loader_update(struct slide_loader *loader)
{
	if (job_poll(&loader->job))
		collect(loader);
	if (job_is_busy(&loader->job) || loader->next == loader->theme->slide_count)
		return;
	loader->work.path = slide_path(loader->theme, loader->next++);
	job_start(&loader->job);
}
