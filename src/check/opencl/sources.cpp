#include "check/opencl/sources.hpp"

#include <algorithm>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "check/opencl/watch.hpp"

namespace check::opencl::sources {
namespace {

// The start is enough: an allocator writes there when memory is freed.
constexpr std::size_t most_bytes = 256;

struct Source {
  const char* host;
  std::string first_bytes;
};

std::mutex mutex;
std::vector<Source> pending;
bool has_given_up = false;

}  // namespace

void remember(const void* host, std::size_t bytes) {
  const std::scoped_lock lock(mutex);
  if (is_watching() && !has_given_up) {
    const auto* first = static_cast<const char*>(host);
    pending.push_back({first, std::string(first, std::min(bytes, most_bytes))});
  }
}

void expect_unchanged() {
  if (!is_watching()) {
    return;
  }
  const std::scoped_lock lock(mutex);
  for (const Source& source : std::exchange(pending, {})) {
    if (std::string_view(source.host, source.first_bytes.size()) != source.first_bytes) {
      note_fault(
          "The source of a write with CL_FALSE was changed or freed before the host had waited for "
          "the write, so the device may get other bytes.");
    }
  }
}

void give_up() {
  const std::scoped_lock lock(mutex);
  has_given_up = true;
}

void forget() {
  const std::scoped_lock lock(mutex);
  pending.clear();
  has_given_up = false;
}

}  // namespace check::opencl::sources
