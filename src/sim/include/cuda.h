/// @file
/// Many programs include this and use only the runtime. The driver's own API is not simulated.
#pragma once

#define CUDA_VERSION 13000
