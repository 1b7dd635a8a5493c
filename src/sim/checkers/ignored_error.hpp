// ignored_error: a <<< >>> launch was refused, and no later call returned that error.
#pragma once

#include <cstdint>
#include <vector>

#include "sim/core/events.hpp"
#include "sim/report/findings.hpp"
#include "sim/streams/events.hpp"

namespace pitfalls_sim {

class IgnoredErrorChecker {
 public:
  void on(const LaunchRefused& refusal);
  void on(const CallReturned& call);
  void on(const RoundEnded& /*end*/) { report_unseen(); }
  void on(const ProgramEnded& /*end*/) { report_unseen(); }
  void on(const Restarted& /*restart*/) { unseen_.clear(); }

 private:
  struct Unseen {
    std::uint64_t key;
    cudaError_t error;
    Draft draft;
    std::uint64_t count = 1;
  };

  void report_unseen();

  std::vector<Unseen> unseen_;
};

}  // namespace pitfalls_sim
