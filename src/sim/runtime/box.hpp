// The bytes that one side of a copy or a memset covers, and whether they are there to be touched.
#pragma once

#include <driver_types.h>

#include "sim/core/region.hpp"
#include "sim/streams/work.hpp"

namespace pitfalls_sim::runtime {

/// Slices of rows of bytes.
struct Box {
  Address begin = 0;
  cudaExtent extent{};
  size_t row_pitch = 0;
  size_t slice_pitch = 0;

  static Box line(const void* begin, size_t bytes);
  /// These refuse, with `too_narrow`, a pitch that is less than the width.
  static Box rectangle(const void* begin, size_t pitch, size_t width, size_t height,
                       cudaError_t too_narrow);
  static Box cuboid(cudaPitchedPtr memory, cudaPos corner, cudaExtent extent,
                    cudaError_t too_narrow);

  bool is_empty() const { return extent.width == 0 || extent.height == 0 || extent.depth == 0; }
  size_t rows() const { return extent.height * extent.depth; }
  size_t bytes() const { return extent.width * rows(); }
  Address row(size_t number) const;

  /// From its first byte to its last, or SIZE_MAX if that is more. It is not empty.
  size_t span() const;
};

/// What a call does with a box.
struct Operand {
  Box box;
  bool is_written = false;
  bool must_be_on_device = false;  ///< where ordinary host memory will not do

  /// The live region that it starts in; null for ordinary host memory.
  Region* region() const;

  bool is_device_only() const { return region() != nullptr && !region()->is_open_to_host(); }

  /// Whether the operation may touch it now. If not, announces that it strayed.
  bool is_within_reach_of(const streams::Operation& operation) const;
};

}  // namespace pitfalls_sim::runtime
