#include "check/recording.hpp"

#include <utility>

#include "check/backend.hpp"
#include "check/setting.hpp"

namespace check {
namespace {

// The record of the innermost call of try_record(), as far as it has been collected.
Record* under_way = nullptr;

int only_addresses_alive = 0;

void append(const Record& part, Record& whole) {
  whole.events.insert(whole.events.end(), part.events.begin(), part.events.end());
}

void resume() {
  backend::start_recording();
  begin_record();
}

void collect() {
  backend::stop_recording();
  append(end_record().from(Event::Source::device), *under_way);
}

void tell_simulator() {
  if (backend::Simulator* simulator = backend::open().simulator) {
    simulator->check_only_addresses(only_addresses_alive > 0);
  }
}

}  // namespace

std::optional<Record> try_record(
    const std::function<void()>& work,
    const std::function<void(const std::string& reason)>& if_unavailable) {
  // The sanitizer and CUPTI cannot watch one process together.
  if (under_sanitizer()) {
    work();
    return std::nullopt;
  }
  if (under_way != nullptr) {
    collect();
  }
  try {
    resume();
  } catch (const backend::Unavailable& reason) {
    if_unavailable(reason.what());
    work();
    return std::nullopt;
  }
  Record record;
  Record* const outer = std::exchange(under_way, &record);
  const auto finish = [&] {
    collect();
    under_way = outer;
    if (outer != nullptr) {
      append(record, *outer);
      resume();
    }
  };
  try {
    work();
  } catch (...) {
    finish();
    throw;
  }
  finish();
  return record;
}

OnlyAddresses::OnlyAddresses() {
  ++only_addresses_alive;
  tell_simulator();
}

OnlyAddresses::~OnlyAddresses() {
  --only_addresses_alive;
  tell_simulator();
}

}  // namespace check
