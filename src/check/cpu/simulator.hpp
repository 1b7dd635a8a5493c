// The cpu back end's tie to the CUDA simulator.
#pragma once

#include "check/simulator.hpp"

namespace check::backend {

Simulator& cuda_simulator();

}  // namespace check::backend
