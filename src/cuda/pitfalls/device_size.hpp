/// @file
/// Sizes a program's work to its device.
#pragma once

#include <cuda_runtime.h>

/// `size` on a GPU, and a thousandth of it on the CUDA simulator, which is far slower.
constexpr int sized_for_device(int size) {
#ifdef PITFALLS_SIMULATOR
  return size / 1000;
#else
  return size;
#endif
}
