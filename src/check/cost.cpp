#include "check/cost.hpp"

#include <algorithm>
#include <limits>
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

// The simulator records an algorithm of Thrust as a kernel with no threads. On a GPU it has plenty.
std::uint64_t threads_of(const Event& kernel) {
  return on_simulator() && kernel.threads == 0 ? std::numeric_limits<std::uint64_t>::max()
                                               : kernel.threads;
}

std::uint64_t most_threads_in(const Record& record) {
  std::uint64_t widest = 0;
  for (const Event& kernel : record.of(Event::Kind::kernel)) {
    widest = std::max(widest, only_constructs(kernel) ? 0 : threads_of(kernel));
  }
  return widest;
}

}  // namespace

std::optional<Record> record(const std::function<void()>& work) {
  return try_record(work, report::unavailable, "this lesson is judged by what the code did");
}

void expect_work_on_gpu(const std::function<void()>& work, std::uint64_t fewest_threads) {
  if (!on_gpu() && !on_simulator()) {
    return;
  }
  const std::optional<Record> record =
      try_record(work, report::unchecked, "whether the work ran on the GPU");
  if (!record) {
    return;
  }
  const std::uint64_t widest = most_threads_in(*record);
  expect(widest > 0, "No kernel did the work: it was moved to the host. It belongs on the GPU.");
  expect(widest >= fewest_threads, "The widest kernel ran on only " + counted(widest, "thread") +
                                       ". Share the work among at least " +
                                       counted(fewest_threads, "thread") + ".");
}

std::optional<Traffic> count_traffic(const std::function<void()>& work) {
  if (!on_simulator()) {
    work();
    return std::nullopt;
  }
  Traffic traffic;
  const auto count = [&] { traffic = backend::open().simulator->traffic_of(work); };
  const Record counted_work = record(count).value_or(Record{});
  traffic.most_threads = most_threads_in(counted_work);
  return traffic;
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
