#include "sim/core/algorithm.hpp"

#include <algorithm>
#include <cstring>

#include "sim/core/block.hpp"

namespace pitfalls_sim::algorithm {
namespace {

constexpr std::ptrdiff_t threads_in_block = 256;

// The launch's arguments are this, the algorithm's own, and room for a used copy of those.
struct alignas(Launch::ArgumentBlock) Header {
  AlgorithmCode code;
  std::ptrdiff_t count;
  bool copies_back;
  mutable std::ptrdiff_t used_for = PTRDIFF_MAX;  // the element that left the used copy
};

void run_thread(const void* /*address*/, const void* arguments) {
  const Header& header = *static_cast<const Header*>(arguments);
  const Thread& thread = *running_thread;
  const auto index =
      static_cast<std::ptrdiff_t>(thread.block->number() * threads_in_block + thread.number);
  if (index >= header.count) {
    return;
  }
  const std::size_t bytes = header.code.argument_bytes;
  void* own = __builtin_alloca_with_align(bytes, 8 * alignof(Header));
  const auto* fresh = reinterpret_cast<const std::byte*>(&header + 1);
  auto* used = const_cast<std::byte*>(fresh) + bytes;
  // A GPU's thread may take several elements with one functor, so odd blocks get a used one.
  const bool is_odd_block = thread.block->number() % 2 == 1;
  std::memcpy(own, is_odd_block && header.used_for < index ? used : fresh, bytes);
  header.code.run(own, index);
  if (header.copies_back) {
    std::memcpy(header.code.arguments, own, bytes);
  } else if (!is_odd_block && index < header.used_for) {
    std::memcpy(used, own, bytes);
    header.used_for = index;
  }
}

Launch launch_of(const AlgorithmCall& call, const Header& header, Launch::Form form) {
  const auto blocks =
      std::min<std::ptrdiff_t>((header.count - 1) / threads_in_block + 1, INT32_MAX);
  Launch launch{
      {call.name, nullptr, run_thread, sizeof header + 2 * header.code.argument_bytes, nullptr},
      {static_cast<unsigned>(blocks),
       static_cast<unsigned>(std::min(header.count, threads_in_block)), 0, call.stream},
      {},
      Trail::here(),
      form};
  auto* room = static_cast<Header*>(launch.argument_room());
  *room = header;
  std::memcpy(static_cast<void*>(room + 1), header.code.arguments, header.code.argument_bytes);
  return launch;
}

}  // namespace

Launch for_each_index(const AlgorithmCall& call, const AlgorithmCode& code, std::ptrdiff_t count) {
  return launch_of(call, {code, count, false}, Launch::Form::elementwise);
}

Launch as_one_thread(const AlgorithmCall& call, const AlgorithmCode& code) {
  return launch_of(call, {code, 1, true}, Launch::Form::collective);
}

}  // namespace pitfalls_sim::algorithm
