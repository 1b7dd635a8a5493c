// leak: device or pinned memory, a stream or an event is never released.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "sim/core/events.hpp"
#include "sim/report/findings.hpp"
#include "sim/streams/events.hpp"

namespace pitfalls_sim {

class LeakChecker {
 public:
  void on(const RegionCreated& event);
  void on(const RegionReleased& event) { regions_.erase(event.region.serial); }
  void on(const HandleCreated& event);
  void on(const HandleDestroyed& event) { handles_.erase(address_of(event.handle)); }

  void on(const DeviceFailed& /*failure*/) { can_release_ = false; }
  void on(const DeviceReset& /*reset*/) { start_afresh(); }
  void on(const Restarted& /*restart*/) { start_afresh(); }

  void on(const RoundEnded& end);
  void on(const ProgramEnded& end);

 private:
  struct Held {
    const char* what;  // such as "device memory" or "stream"
    const char* releasing_call;
    std::size_t bytes;  // 0 for a stream or an event
    Trail made_at;
    std::uint64_t round;
  };

  /// All that one place in the code has made and that is still held.
  struct Hoard {
    const Held* first = nullptr;
    std::uint64_t count = 0;
    std::size_t bytes = 0;
    std::uint64_t rounds = 0;
    std::uint64_t last_round = 0;
  };

  static void report_hoard(const Hoard& hoard, Severity severity);
  std::vector<Hoard> hoards() const;
  void start_afresh();

  // The keys of both rise with time.
  std::map<std::uint64_t, Held> regions_;
  std::map<std::uint64_t, Held> handles_;
  std::uint64_t round_ = 1;
  bool can_release_ = true;  // after a sticky error, every call that would is refused
};

}  // namespace pitfalls_sim
