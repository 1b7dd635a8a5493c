#include "check/record.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <numeric>
#include <utility>

namespace check {
namespace {

std::atomic<bool> recording = false;
std::mutex kept_mutex;

// Never destroyed: a traced program's record is written while the process exits.
std::vector<Event>& kept_events() {
  static auto* events = new std::vector<Event>;
  return *events;
}

std::uint64_t held_after(std::uint64_t held, const Event& event) {
  if (event.kind == Event::Kind::release) {
    return held - std::min(held, event.bytes);
  }
  return event.kind == Event::Kind::allocation ? held + event.bytes : held;
}

}  // namespace

std::vector<Event> Record::of(Event::Kind kind) const {
  std::vector<Event> found;
  std::copy_if(events.begin(), events.end(), std::back_inserter(found),
               [&](const Event& event) { return event.kind == kind; });
  return found;
}

Record Record::from(Event::Source source) const {
  Record found;
  std::copy_if(events.begin(), events.end(), std::back_inserter(found.events),
               [&](const Event& event) { return event.source == source; });
  return found;
}

std::size_t Record::count(Event::Kind kind) const {
  return of(kind).size();
}

std::uint64_t Record::bytes(Event::Kind kind) const {
  std::uint64_t total = 0;
  for (const Event& event : of(kind)) {
    total += event.bytes;
  }
  return total;
}

std::uint64_t Record::peak_bytes() const {
  std::uint64_t held = 0;
  std::uint64_t peak = 0;
  for (const Event& event : events) {
    held = held_after(held, event);
    peak = std::max(peak, held);
  }
  return peak;
}

std::uint64_t Record::held_bytes() const {
  return std::accumulate(events.begin(), events.end(), std::uint64_t{0}, held_after);
}

Event::Kind kind_of_cuda_call(const std::string& name) {
  return name.find("Synchronize") == std::string::npos ? Event::Kind::call : Event::Kind::wait;
}

std::uint64_t now_ns() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void begin_record() {
  const std::scoped_lock lock(kept_mutex);
  kept_events().clear();
  recording = true;
}

Record end_record() {
  const std::scoped_lock lock(kept_mutex);
  recording = false;
  Record record{std::exchange(kept_events(), {})};
  std::stable_sort(record.events.begin(), record.events.end(),
                   [](const Event& a, const Event& b) { return a.start_ns < b.start_ns; });
  return record;
}

bool is_recording() {
  return recording;
}

void add_event(Event event) {
  if (!recording) {
    return;
  }
  if (event.start_ns == 0) {
    event.start_ns = event.end_ns = now_ns();
  }
  const std::scoped_lock lock(kept_mutex);
  kept_events().push_back(std::move(event));
}

}  // namespace check
