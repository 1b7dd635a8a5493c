// A library's algorithms as work on a stream, and their scratch memory.
#include "sim/core/algorithm.hpp"

#include <simulator/algorithm.hpp>

#include <algorithm>
#include <new>

#include "sim/checkers/checkers.hpp"
#include "sim/core/device.hpp"
#include "sim/core/memory.hpp"
#include "sim/core/routes.hpp"
#include "sim/runtime/launches.hpp"
#include "sim/runtime/streams.hpp"
#include "sim/streams/queue.hpp"

namespace pitfalls_sim {
namespace {

cudaError_t wait_if_asked(const AlgorithmCall& call, cudaError_t launch_status) {
  return launch_status == cudaSuccess && call.host_waits ? cudaStreamSynchronize(call.stream)
                                                         : launch_status;
}

Address address_at(const Position& position) {
  return reinterpret_cast<Address>(position.address);
}

// Whether the bytes from `begin` to `end` are in any input that is given by raw pointers.
bool overlaps_an_input(const AlgorithmRanges& ranges, Address begin, Address end) {
  const Position* arguments = ranges.arguments;
  const auto overlaps = [&](std::size_t input, std::size_t count) {
    if (input >= ranges.first_output) {
      return false;
    }
    const Address first = address_at(arguments[input]);
    return std::max(first, begin) < std::min(first + count * arguments[input].element_bytes, end);
  };
  const auto count = static_cast<std::size_t>(ranges.count);
  if (ranges.first_output < 4) {
    return overlaps(0, count) || overlaps(2, count);
  }
  const std::size_t second_count = (address_at(arguments[3]) - address_at(arguments[2])) /
                                   std::max<std::size_t>(arguments[2].element_bytes, 1);
  return overlaps(0, count) || overlaps(2, second_count) || overlaps(4, count) ||
         overlaps(5, second_count);
}

}  // namespace

cudaError_t run_for_each_index(const AlgorithmCall& call, const AlgorithmCode& code,
                               std::ptrdiff_t count) {
  if (is_in_kernel() || count <= 0) {
    for (std::ptrdiff_t index = 0; index < count; ++index) {
      code.run(code.arguments, index);
    }
    return cudaSuccess;
  }
  const cudaError_t status = runtime::serve("cudaLaunchKernel", [&] {
    runtime::usable_stream(call.stream)
        .submit(new runtime::KernelRun(algorithm::for_each_index(call, code, count)));
  });
  return wait_if_asked(call, status);
}

cudaError_t run_as_one_thread(const AlgorithmCall& call, const AlgorithmCode& code) {
  if (is_in_kernel()) {
    return run_for_each_index(call, code, 1);
  }
  const cudaError_t status = runtime::serve("cudaLaunchKernel", [&] {
    runtime::Stream& stream = runtime::usable_stream(call.stream);
    if (stream.is_capturing()) {
      give_up(call.name + std::string(" in a capture"));
    }
    stream.submit(new runtime::KernelRun(algorithm::as_one_thread(call, code)));
    // It cannot be put off, as the caller needs its result.
    if (call.host_waits) {
      streams::wait_for(stream.end());
    } else {
      streams::run_unawaited(stream.end());
    }
    runtime::require_working_device();
  });
  return wait_if_asked(call, status);
}

void check_ranges_apart(const AlgorithmCall& call, const AlgorithmRanges& ranges) {
  if (is_in_kernel()) {
    return;  // on a GPU too, the calling thread takes the elements in order
  }
  const Position* output = ranges.arguments + ranges.first_output;
  for (const Position& end : ranges.output_ends) {
    if (end.address != nullptr && overlaps_an_input(ranges, address_at(*output), address_at(end))) {
      runtime::serve("cudaLaunchKernel", [&] { announce(RangesOverlapped{call.name}); });
      return;
    }
    ++output;
  }
}

void* allocate_scratch(std::size_t bytes) {
  if (!is_in_kernel()) {
    return ::operator new(bytes, std::align_val_t{alignof(Launch::ArgumentBlock)});
  }
  const InSimulator inside;
  const Region* region = memory::allocate(Space::device, Origin::scratch, bytes, Trail::here());
  if (region == nullptr) {
    give_up("an algorithm needs more scratch memory than the simulated device has");
  }
  return bytes_at(region->begin);
}

void release_scratch(void* scratch) {
  if (!is_in_kernel()) {
    ::operator delete(scratch, std::align_val_t{alignof(Launch::ArgumentBlock)});
    return;
  }
  const InSimulator inside;
  Region& region = *memory::region_at(address_of(scratch));
  routes.forget(region);
  memory::release(region, Trail::here());
}

}  // namespace pitfalls_sim
