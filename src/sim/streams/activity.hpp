// Telling a harness what the device did.
#pragma once

#include <simulator/control.hpp>

#include <cstdint>

namespace pitfalls_sim::streams {

/// The steady clock.
std::uint64_t now_ns();

bool is_activity_watched();

/// Passes on an activity that began at `start_ns` and ends now.
void publish(Activity activity, std::uint64_t start_ns);

}  // namespace pitfalls_sim::streams
