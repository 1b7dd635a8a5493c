// What the three checkers of stray accesses share.
#pragma once

#include <string>

#include "sim/core/events.hpp"
#include "sim/report/findings.hpp"

namespace pitfalls_sim {

/// The one kind of finding that a stray access is.
FindingKind kind_of(const Strayed& stray);

/// A draft with the access for its first line, and where the region was allocated for its last.
Draft draft_of(const Strayed& stray, const std::string& headline, const std::string& cause);

}  // namespace pitfalls_sim
