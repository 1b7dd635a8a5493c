#include "sim/streams/activity.hpp"

#include <chrono>

#include "sim/core/device.hpp"

namespace pitfalls_sim {
namespace {

void (*activity_watcher)(const Activity&) = nullptr;

}  // namespace

void watch_activity(void (*watcher)(const Activity&)) {
  const std::lock_guard lock(device_mutex());
  activity_watcher = watcher;
}

std::uint64_t streams::now_ns() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

bool streams::is_activity_watched() {
  return activity_watcher != nullptr;
}

void streams::publish(Activity activity, std::uint64_t start_ns) {
  if (is_activity_watched()) {
    activity.start_ns = start_ns;
    activity.end_ns = now_ns();
    activity_watcher(activity);
  }
}

}  // namespace pitfalls_sim
