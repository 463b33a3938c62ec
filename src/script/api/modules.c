/* require: a game's other files of Lua. */
#include <stdlib.h>
#include <string.h>

#include "api.h"
#include "script/files.h"
#include "script/sandbox/source.h"

#define RESULTS_KEY "modules"

static struct module *find_module(lua_State *L, const char *file)
{
	struct script *script = instance_of(L)->script;
	struct module *module = script_find_module(script, file);
	struct error error;

	if (module)
		return module;
	api_check_loading(L, file);

	char *text = files_read_lua(script, file, &error);

	if (!text || !(module = script_add_module(script, file, text, &error)))
		sandbox_raise(L, "%s", error.text);
	return module;
}

static int write_code(lua_State *L, const void *bytes, size_t size, void *out)
{
	(void)L;
	return size > 0 && fwrite(bytes, size, 1, out) != 1;
}

/* Lua does not check bytecode, but this is only ever what was compiled here. */
void api_run_module(lua_State *L, const char *file)
{
	struct module *module = find_module(L, file);

	if (module->code) {
		if (luaL_loadbufferx(L, module->code, module->code_size, file, "b") != LUA_OK)
			lua_error(L);
	} else {
		source_compile(L, module->file, module->text);

		FILE *out = open_memstream(&module->code, &module->code_size);

		if (!out || (lua_dump(L, write_code, out, false) | fclose(out)))
			sandbox_raise(L, "out of memory");
	}
	sandbox_run(L, 0, 1);
}

int api_require(lua_State *L)
{
	struct api_name file = api_file_name(L, 1, ".lua");

	/* That file is only for editors. */
	if (strcmp(file.text, "coinop.lua") == 0) {
		lua_getglobal(L, "coinop");
		return 1;
	}
	luaL_getsubtable(L, LUA_REGISTRYINDEX, RESULTS_KEY);

	int results = lua_gettop(L), type = lua_getfield(L, results, file.text);

	if (type == LUA_TLIGHTUSERDATA)
		sandbox_raise(L, "%s requires itself, by way of this file", file.text);
	if (type != LUA_TNIL)
		return 1;
	lua_pushlightuserdata(L, NULL);
	lua_setfield(L, results, file.text);
	api_run_module(L, file.text);
	if (lua_isnil(L, -1))
		lua_pushboolean(L, true);
	lua_pushvalue(L, -1);
	lua_setfield(L, results, file.text);
	return 1;
}
