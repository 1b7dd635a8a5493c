/// @file
/// One step of a sound pipeline: change the volume of a block of samples.
#pragma once

#include <cstddef>
#include <pitfalls/opencl.hpp>
#include <vector>

/// The pipeline's queues. They may be one and the same, and they may be out-of-order queues.
struct Queues {
  cl::CommandQueue kernels;
  cl::CommandQueue copies;
};

/// Samples in device memory, which may still be on their way there.
struct Block {
  cl::Buffer samples;     ///< floats; it may have room for more than `count`
  std::size_t count = 0;  ///< at least 1
  cl::Event uploaded;     ///< the samples are there when this is complete
};

/// Multiplies each sample by `gain`, in place and with a work-item each, and returns the results.
std::vector<float> amplify(const Queues& queues, const Block& block, float gain);
