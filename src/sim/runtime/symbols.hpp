// Variables that are marked __device__, __constant__ or __managed__. A static variable that is used
// as a symbol but is no region is taken for one that the translator missed, and is not watched.
#pragma once

#include "sim/core/region.hpp"

namespace pitfalls_sim::runtime {

/// Such a variable's size is not known, so this holds for any static storage after its start.
bool may_be_in_unwatched_symbol(Address address);

}  // namespace pitfalls_sim::runtime
