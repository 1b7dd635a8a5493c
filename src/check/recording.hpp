/// @file
/// For the library itself: how closely a piece of work is watched.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "check/record.hpp"

namespace check {

/// Runs `work` and returns the device's record of it. Returns nothing under the sanitizer, and
/// where the device cannot record, which `if_unavailable` is told. `work` may itself call this.
std::optional<Record> try_record(
    const std::function<void()>& work,
    const std::function<void(const std::string& reason)>& if_unavailable);

/// While one lives, the simulator checks only a kernel's addresses, which is far quicker.
class OnlyAddresses {
 public:
  OnlyAddresses();
  ~OnlyAddresses();
  OnlyAddresses(const OnlyAddresses&) = delete;
  OnlyAddresses& operator=(const OnlyAddresses&) = delete;
};

}  // namespace check
