/// @file
/// Another name for check/runtime/gate.hpp, which serves the simulator as well as a GPU.
#pragma once

#include "check/runtime/gate.hpp"
