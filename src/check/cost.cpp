#include "check/cost.hpp"

#include <algorithm>
#include <map>

#include "check/backend.hpp"
#include "check/expect.hpp"
#include "check/report.hpp"
#include "check/setting.hpp"

namespace check {
namespace {

// `if_unavailable` is the kind of entry that tells the judge what having no record means.
std::optional<Record> try_record(const std::function<void()>& work, std::string_view if_unavailable,
                                 const std::string& subject) {
  // The sanitizer and CUPTI cannot watch one process together.
  if (under_sanitizer()) {
    work();
    return std::nullopt;
  }
  try {
    backend::start_recording();
  } catch (const backend::Unavailable& reason) {
    report::write(if_unavailable, subject + ": " + reason.what());
    work();
    return std::nullopt;
  }
  begin_record();
  try {
    work();
  } catch (...) {
    backend::stop_recording();
    end_record();
    throw;
  }
  backend::stop_recording();
  return end_record().from(Event::Source::device);
}

bool only_constructs(const Event& kernel) {
  return kernel.name.find("uninitialized_fill") != std::string::npos ||
         kernel.name.find("uninitialized_copy") != std::string::npos;
}

// On the simulator, Thrust's algorithms leave no kernel in the record.
std::uint64_t simulated_algorithms() {
  return on_simulator() ? backend::open().simulator->thrust_algorithms_run() : 0;
}

}  // namespace

std::optional<Record> record(const std::function<void()>& work) {
  return try_record(work, report::unavailable, "this lesson is judged by what the code did");
}

void expect_work_on_gpu(const std::function<void()>& work, std::uint64_t fewest_threads) {
  if (!on_gpu() && !on_simulator()) {
    return;
  }
  const std::uint64_t algorithms_before = simulated_algorithms();
  const std::optional<Record> record =
      try_record(work, report::unchecked, "whether the work ran on the GPU");
  if (!record || simulated_algorithms() > algorithms_before) {
    return;
  }
  std::uint64_t widest = 0;
  for (const Event& kernel : record->of(Event::Kind::kernel)) {
    widest = std::max(widest, only_constructs(kernel) ? 0 : kernel.threads);
  }
  expect(widest > 0, "No kernel did the work: it was moved to the host. It belongs on the GPU.");
  expect(widest >= fewest_threads, "The widest kernel ran on only " + counted(widest, "thread") +
                                       ". Share the work among at least " +
                                       counted(fewest_threads, "thread") + ".");
}

std::optional<Traffic> count_traffic(const std::function<void()>& work) {
  if (on_simulator()) {
    return backend::open().simulator->traffic_of(work);
  }
  work();
  return std::nullopt;
}

std::string summary(const Record& record, Event::Kind kind) {
  static const std::map<Event::Kind, std::string> nouns = {
      {Event::Kind::upload, "upload"},
      {Event::Kind::download, "download"},
      {Event::Kind::device_copy, "device transfer"},
      {Event::Kind::fill, "fill"},
      {Event::Kind::kernel, "kernel"},
      {Event::Kind::allocation, "allocation"},
      {Event::Kind::release, "release"},
      {Event::Kind::wait, "wait"},
      {Event::Kind::call, "call"}};
  const std::vector<Event> events = record.of(kind);
  std::string text = counted(events.size(), nouns.at(kind));
  if (record.bytes(kind) == 0) {
    return text;
  }
  const bool all_alike = std::all_of(events.begin(), events.end(), [&](const Event& event) {
    return event.bytes == events.front().bytes;
  });
  return all_alike ? text + " of " + counted(events.front().bytes, "byte")
                   : text + ", " + counted(record.bytes(kind), "byte") + " in all";
}

}  // namespace check
