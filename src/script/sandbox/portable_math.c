/*
 * Sines, logarithms and powers from the operations that IEEE 754 defines to the bit. The C
 * library's differ in their last digit from CPU to CPU, which would be enough to spoil a replay.
 */
#include <math.h>

#include "standard.h"

#define TERMS 14 /* with each range reduced as it is, enough for 15 digits */
#define STEPS 8

/* sin(x + quarters * pi / 2) */
static double sine(double x, int quarters)
{
	if (!isfinite(x))
		return NAN;
	x = fmod(x, 2 * M_PI);

	double nearest = floor(x / M_PI_2 + 0.5), sum = 1;
	int quadrant = wrap_int((int)nearest + quarters, 4);

	x -= nearest * M_PI_2;
	for (int n = 17 - quadrant % 2; n > 1; n -= 2)
		sum = 1 - sum * x * x / (n * (n - 1));
	sum *= quadrant % 2 ? 1 : x;
	return quadrant < 2 ? sum : 0 - sum;
}

/* x + sign * x^3 / 3 + x^5 / 5 + ..., which is atanh(x), or with a sign of -1 atan(x). */
static double odd_series(double x, double sign)
{
	double sum = 0;

	for (int n = 2 * TERMS - 1; n > 0; n -= 2)
		sum = 1.0 / n + sign * x * x * sum;
	return x * sum;
}

static double angle_of(double y, double x)
{
	double across = fabs(x), up = fabs(y);
	double slope = across == up ? up != 0 : up < across ? up / across : across / up;

	/* Each pass halves the angle. */
	for (int i = 0; i < 2; i++)
		slope /= 1 + sqrt(1 + slope * slope);

	double angle = 4 * odd_series(slope, -1);

	if (up > across)
		angle = M_PI_2 - angle;
	if (x < 0)
		angle = M_PI - angle;
	return y < 0 ? -angle : angle;
}

static double exponential(double x)
{
	if (!(fabs(x) < 750))
		return x < 0 ? 0 : x * INFINITY;

	double doublings = floor(x / M_LN2 + 0.5), sum = 1;

	x -= doublings * M_LN2;
	for (int n = TERMS; n > 0; n--)
		sum = 1 + sum * x / n;
	return ldexp(sum, (int)doublings);
}

static double logarithm(double x)
{
	int doublings;

	if (!(x > 0) || isinf(x))
		return x == 0 ? -INFINITY : x > 0 ? x : NAN;
	x = frexp(x, &doublings);
	if (x < M_SQRT1_2) {
		x *= 2;
		doublings--;
	}
	return doublings * M_LN2 + 2 * odd_series((x - 1) / (x + 1), 1);
}

/* So that 8 ^ (1 / 3) is 2, and math.log(1000, 10) is 3. */
static double whole_if_near(double x)
{
	double whole = floor(x + 0.5);

	return fabs(x - whole) <= fabs(whole) * 4e-15 ? whole : x;
}

/* A whole exponent is exact wherever the result can be. */
static double power(double base, double exponent)
{
	double result = 1;

	if (exponent == 0.5)
		return sqrt(base);
	if (exponent != floor(exponent) || fabs(exponent) > INT32_MAX)
		return base == 1 ? 1 : whole_if_near(exponential(exponent * logarithm(base)));
	for (int bits = (int)fabs(exponent); bits; bits >>= 1) {
		result *= bits & 1 ? base : 1;
		base *= base;
	}
	return exponent < 0 ? 1 / result : result;
}

static int give(lua_State *L, double result)
{
	sandbox_charge(L, STEPS);
	lua_pushnumber(L, result);
	return 1;
}

static int math_sin(lua_State *L)
{
	return give(L, sine(luaL_checknumber(L, 1), 0));
}

static int math_cos(lua_State *L)
{
	return give(L, sine(luaL_checknumber(L, 1), 1));
}

static int math_tan(lua_State *L)
{
	return give(L, sine(luaL_checknumber(L, 1), 0) / sine(lua_tonumber(L, 1), 1));
}

static int math_asin(lua_State *L)
{
	double x = luaL_checknumber(L, 1);

	return give(L, angle_of(x, sqrt(1 - x * x)));
}

static int math_acos(lua_State *L)
{
	double x = luaL_checknumber(L, 1);

	return give(L, angle_of(sqrt(1 - x * x), x));
}

static int math_atan(lua_State *L)
{
	double y = luaL_checknumber(L, 1);

	return give(L, angle_of(y, luaL_optnumber(L, 2, 1)));
}

static int math_exp(lua_State *L)
{
	return give(L, exponential(luaL_checknumber(L, 1)));
}

static int math_log(lua_State *L)
{
	double x = luaL_checknumber(L, 1);

	return give(L, whole_if_near(logarithm(x) / logarithm(luaL_optnumber(L, 2, M_E))));
}

void standard_add_math(lua_State *L)
{
	static const luaL_Reg functions[] = {
		{"sin", math_sin},   {"cos", math_cos},   {"tan", math_tan},
		{"asin", math_asin}, {"acos", math_acos}, {"atan", math_atan},
		{"exp", math_exp},   {"log", math_log},   {0},
	};

	luaL_setfuncs(L, functions, 0);
}

/* For `a ^""^ b`, it is called first with "" and b, which it keeps, and then with a and "". */
int standard_power(lua_State *L)
{
	bool is_second = lua_type(L, 2) == LUA_TSTRING && lua_rawlen(L, 2) == 0;

	if (!lua_isnumber(L, is_second ? 1 : 2))
		sandbox_raise(L, "attempt to perform arithmetic on a %s value",
		              luaL_typename(L, is_second ? 1 : 2));
	if (is_second)
		return give(L, power(lua_tonumber(L, 1), lua_tonumber(L, lua_upvalueindex(1))));
	lua_copy(L, 2, lua_upvalueindex(1));
	lua_settop(L, 1);
	return 1;
}
