// leak: device or pinned memory, a stream or an event is never released.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <simulator/control.hpp>
#include <string_view>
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

  void forget_rounds() { first_round_ = ++round_; }
  std::vector<Holding> holdings() const;

  /// Where each stream that is held was created, by its handle.
  std::map<Address, Trail> streams() const;

 private:
  struct Held {
    std::string_view what;  // such as "device memory" or "stream"
    const char* releasing_call;
    std::size_t bytes;  // 0 for a stream or an event
    Trail made_at;
    std::uint64_t round;

    std::string kind() const { return std::string(what) + (bytes == 0 ? "s" : ""); }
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
  std::uint64_t first_round_ = 1;  // what is from an earlier one is no leak
  bool can_release_ = true;        // after a sticky error, every call that would is refused
};

}  // namespace pitfalls_sim
