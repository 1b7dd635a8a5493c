/// @file
/// Inputs too large for a capped grid, a fixed buffer or a 16-bit size.
#pragma once

#include <cstddef>
#include <functional>

namespace check {

/// For the last case of a check. Calls `trial` with an odd size just past 2^20, and may call it
/// once more with a larger one:
///
/// | Where | The code's own kernels | Only Thrust's, or OpenCL |
/// |---|---|---|
/// | the CPU | 2^24, past 65,535 blocks of 256 | no second call |
/// | a GPU | 2^24, or up to 2^26 if its grid needs that to pass 65,535 blocks | 2^22 |
///
/// A size is halved until it fits the run's limits on memory and time. `bytes_per_element` is all
/// that the trial holds for one element, on the host and the device together. The simulator checks
/// only addresses meanwhile. Under the sanitizer there is one call, with a few thousand.
void past_the_caps(std::size_t bytes_per_element,
                   const std::function<void(std::size_t size)>& trial);

}  // namespace check
