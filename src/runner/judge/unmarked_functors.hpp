// nvcc names no line of the student's when Thrust calls a functor that is for the host alone.
#pragma once

#include <string>
#include <vector>

#include "runner/system/files.hpp"

namespace pitfalls {

struct Functor {
  std::string name;
  std::size_t line = 0;  ///< of its operator()
};

/// The classes in the file that seem to have an operator() with no `__device__`. That is no fault
/// in itself: it places one that nvcc has shown.
std::vector<Functor> unmarked_functors_in(const fs::path& source);

}  // namespace pitfalls
