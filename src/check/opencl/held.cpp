#include <doctest/doctest.h>

#include <utility>

#include "check/backend.hpp"
#include "check/expect.hpp"
#include "check/opencl/objects.hpp"
#include "check/opencl/watch.hpp"
#include "check/setting.hpp"

namespace check::backend {
namespace {

// held() is called before a case's first run, and after each run that has not failed. So the watch
// on a failed run is still going when the next case starts, and its faults are not that case's.
bool is_same_case_as_before() {
  static std::pair<const void*, std::uint64_t> last;
  const decltype(last) now(doctest::getContextOptions()->currentTest, seed());
  return std::exchange(last, now) == now;
}

void judge_last_run() {
  const std::optional<std::string> fault = opencl::end_watch();
  opencl::begin_watch();
  if (is_same_case_as_before() && fault) {
    fail(*fault);
  }
}

}  // namespace

Held held() {
  judge_last_run();
  Held amounts;
  for (const auto& [kind, references] : opencl::objects::references()) {
    amounts["OpenCL " + opencl::objects::name_of(kind) + "s"].count = references;
  }
  return amounts;
}

}  // namespace check::backend
