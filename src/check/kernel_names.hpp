/// @file
/// What a kernel's name in the record says of it, on a GPU and on the simulator.
#pragma once

#include <string>

namespace check {

/// Whether one of Thrust's algorithms launched it.
bool is_thrusts(const std::string& kernel);

/// What a kernel can have contributed to a result.
enum class Role {
  constructs,  ///< it makes a device_vector, or copies one
  generates,   ///< it stores a constant or a sequence, and reads nothing
  computes,
};

Role role_of(const std::string& kernel);

}  // namespace check
