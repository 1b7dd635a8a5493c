/// @file
/// For checks that were written for an earlier release.
#pragma once

namespace check {

/// Does nothing: on the simulator, the same seed always gives the same order of threads.
struct [[maybe_unused]] OneCpuThread {};

}  // namespace check
