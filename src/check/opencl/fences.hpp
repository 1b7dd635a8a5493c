/// @file
/// Buffers that end at memory which faults, so that a kernel's reads past their end show.
#pragma once

#include <cstddef>
#include <functional>
#include <pitfalls/opencl.hpp>

namespace check::opencl {

/// Runs `work`, which waits for its kernels, and fails if one goes past the end of a buffer of up
/// to 64 KiB that `work` made. A buffer keeps its alignment, so it counts as ending at the next
/// multiple of 128 bytes. Only a CPU device can show this; on any other, `work` just runs.
void expect_inside_buffers(const std::function<void()>& work);

/// For the wrappers: such a buffer, holding the bytes at `host` or else `filler`. Null unless
/// expect_inside_buffers() is under way and has room for it.
cl_mem create_fenced(cl_context context, cl_mem_flags flags, std::size_t bytes, const void* host,
                     unsigned char filler, cl_int* code);

}  // namespace check::opencl
