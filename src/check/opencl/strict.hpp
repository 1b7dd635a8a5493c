/// @file
/// Running kernels on a device that does what OpenCL C says, and no favours.
#pragma once

#include <pitfalls/opencl.hpp>
#include <vector>

#include "check/opencl/stand_ins.hpp"

namespace check::opencl {

/// On a CPU device, runs each kernel from a second build of its program, in which:
/// - `vloadn` reads all n elements, though a compiler may drop those that are not used;
/// - a barrier that does not name local memory does nothing, if the kernel has local memory and no
///   buffer that it may both read and write. Such a barrier promises that kernel nothing.
class StrictKernels : public Active<StrictKernels> {
 public:
  StrictKernels() = default;
  ~StrictKernels();

  /// For the wrappers: the kernel to launch, with its arguments set. It is `kernel` itself where
  /// there is no second build.
  cl_kernel twin_of(cl_kernel kernel);

 private:
  std::vector<cl_kernel> twins_;
};

}  // namespace check::opencl
