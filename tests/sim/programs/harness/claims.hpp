// What is claimed of a test program. Each function throws Error if its claim is false, or
// NotCheckedHere.
#pragma once

#include <string>

#include "program.hpp"

namespace pitfalls {

struct NotCheckedHere {
  std::string reason;
};

/// With each seed the simulator does what the program's folder says, and the same again.
void prove_simulated(const Program& program);

/// A clean program prints the same on a GPU, and compute-sanitizer objects to a faulty one.
void prove_on_gpu(const Program& program, const fs::path& sanitizer);

}  // namespace pitfalls
