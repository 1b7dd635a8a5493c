// The headers of the CUDA Toolkit and of NVIDIA's libraries that the simulator lacks.
#pragma once

#include <string>
#include <string_view>

namespace pitfalls_sim::translate {

/// What to call `header` in "not simulated: ...". Empty if the simulator has it, or if it is not
/// NVIDIA's: a mistyped name must stay a compile error.
std::string missing_feature_of(std::string_view header);

}  // namespace pitfalls_sim::translate
