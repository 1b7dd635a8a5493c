/// @file
/// Another name for check/runtime/bandwidth.hpp, which serves the simulator as well as a GPU.
#pragma once

#include "check/runtime/bandwidth.hpp"
