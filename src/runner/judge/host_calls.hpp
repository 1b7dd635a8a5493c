// Finds the calls of host functions from device code that nvcc lets through.
//
// From a `__host__ __device__` function, such a call draws only a warning, and none at all inside
// Thrust. nvcc compiles it as a call through a null pointer, and then optimizes away the code
// around it. The warning cannot stand in for an error, as it is also given for functions that only
// the host calls. Unoptimized PTX shows which of those calls a kernel can reach.
#pragma once

#include <optional>
#include <string>

#include "runner/judge/compile_log.hpp"

namespace pitfalls {

/// The first such call in `source`, or of a functor that it defines. `ptx` is made with nvcc -G.
std::optional<CompileError> host_call_in(const std::string& ptx, const fs::path& source);

}  // namespace pitfalls
