// clang copies a whole struct with memcpy, and checks no alignment for that, as g++ does. The type
// is lost by then, so it is taken from the line: one that names no vector type goes unchecked.
#pragma once

#include <cstddef>

#include "sim/core/region.hpp"

namespace pitfalls_sim {

/// For each end of a memcpy by the running thread. Stops the kernel if that copies a vector, and
/// the address does not suit it.
void require_aligned_if_vector(const void* code, Address address, std::size_t size);

}  // namespace pitfalls_sim
