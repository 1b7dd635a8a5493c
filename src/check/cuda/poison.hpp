/// @file
/// Another name for check/runtime/poison.hpp, which serves the simulator as well as a GPU.
#pragma once

#include "check/runtime/poison.hpp"
