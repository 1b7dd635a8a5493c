/// @file
/// Defines the types and functions of one 16-bit format. CUDA's are plain overloads, which convert
/// their arguments as a template would not, so this file is included once for each format, after:
///
///   PITFALLS_SIM_ONE, PITFALLS_SIM_TWO          the type of one number, and of a pair
///   PITFALLS_SIM_ONE_RAW, PITFALLS_SIM_TWO_RAW  the same as plain bits
///   PITFALLS_SIM_NAMED(start, end)              a name with the format's in its middle

#include <vector_types.h>

#include "../atomics.hpp"
#include "../memory_hints.hpp"
#include "../shuffles.hpp"
#include "format.hpp"
#include "formulas.hpp"

// First, as the others use them.
#include "types.hpp"

#include "arithmetic.hpp"
#include "comparisons.hpp"
#include "conversions.hpp"
#include "sharing.hpp"

#undef PITFALLS_SIM_NAMED
#undef PITFALLS_SIM_TWO_RAW
#undef PITFALLS_SIM_ONE_RAW
#undef PITFALLS_SIM_TWO
#undef PITFALLS_SIM_ONE
