/// @file
/// The types of CUDA's runtime and its vector types.
#pragma once

#include <driver_types.h>
#include <vector_types.h>
