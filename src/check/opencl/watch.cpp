#include "check/opencl/watch.hpp"

#include <atomic>
#include <mutex>
#include <utility>

#include "check/opencl/buffers.hpp"
#include "check/opencl/journal.hpp"
#include "check/opencl/objects.hpp"
#include "check/opencl/order.hpp"
#include "check/opencl/sources.hpp"

namespace check::opencl {
namespace {

std::atomic<bool> watching = false;
std::mutex fault_mutex;
std::optional<std::string> first_fault;

}  // namespace

void begin_watch() {
  objects::lend(pitfalls::opencl::context()(), objects::Kind::context);
  begin_case_journal();
  watching = true;
}

std::optional<std::string> end_watch() {
  watching = false;
  sources::forget();
  const Journal journal = end_case_journal();
  buffers::inspect_all();
  objects::forget_released();

  const std::scoped_lock lock(fault_mutex);
  std::optional<std::string> fault = std::exchange(first_fault, std::nullopt);
  if (fault || journal.has_unknown_events) {
    return fault;
  }
  fault = find_race(journal);
  return fault ? fault : find_unawaited_read(journal);
}

bool is_watching() {
  return watching;
}

void note_fault(const std::string& fault) {
  const std::scoped_lock lock(fault_mutex);
  if (!first_fault) {
    first_fault = fault;
  }
}

}  // namespace check::opencl
