// On a machine with a GPU: what the simulator's verdict and the GPU's come to together.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runner/judge/verdict.hpp"

namespace pitfalls {

/// The tools of compute-sanitizer to run after the GPU's plain run. `own_tool` is the lesson's, or
/// empty, and `on_simulator` is nothing for a lesson that only a GPU runs.
std::vector<std::string> sanitizer_tools_after(const Verdict& on_gpu,
                                               const std::optional<Verdict>& on_simulator,
                                               const std::string& own_tool);

/// The GPU's verdict, with the simulator's findings. An error among them fails it, and so does
/// a failure that a GPU would hide.
Verdict joint_verdict(Verdict on_gpu, const Verdict& on_simulator);

}  // namespace pitfalls
