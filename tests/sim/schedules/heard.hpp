// The simulator's findings, for a test to look at.
#pragma once

#include <simulator/control.hpp>

#include <cstdio>
#include <string>
#include <utility>
#include <vector>

namespace schedules {

/// What was found since the last call.
inline std::vector<pitfalls_sim::Finding> new_findings() {
  struct Collector : pitfalls_sim::Listener {
    void found(const pitfalls_sim::Finding& finding) override { findings.push_back(finding); }
    void cannot_simulate(const std::string& reason) override { std::puts(reason.c_str()); }
    void never_ends(const std::string& reason) override { std::puts(reason.c_str()); }

    std::vector<pitfalls_sim::Finding> findings;
  };
  static auto* const collector = new Collector;
  pitfalls_sim::listen(*collector);
  pitfalls_sim::deliver_findings();
  return std::exchange(collector->findings, {});
}

/// The kinds of those, each once, such as "leak" or "".
inline std::string new_kinds() {
  std::string kinds;
  for (const pitfalls_sim::Finding& finding : new_findings()) {
    if (kinds.find(name_of(finding.kind)) == std::string::npos) {
      kinds += (kinds.empty() ? "" : " ") + name_of(finding.kind);
    }
  }
  return kinds;
}

}  // namespace schedules
