// What the runtime knows about each kernel: its code, its launch bounds and its attributes.
#pragma once

#include <simulator/kernel.hpp>

#include <cstddef>

namespace pitfalls_sim::runtime {

/// The kernel that a call names by its address.
const KernelCode& code_at(const void* address);

unsigned most_threads_of(const KernelCode& code);
std::size_t most_dynamic_shared_bytes_of(const KernelCode& code);

void reset_kernel_attributes();

}  // namespace pitfalls_sim::runtime
