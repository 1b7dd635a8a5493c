// The kinds of the simulator's findings, as the manifest and stored fixes name them.
#pragma once

#include <string>

#include "runner/system/error.hpp"
#include "runner/system/text.hpp"
#include "sim/include/simulator/finding.hpp"

namespace pitfalls {

using pitfalls_sim::FindingKind;

/// @throws Error, naming the field and the kinds that there are
inline FindingKind finding_kind_in(const std::string& field, const std::string& name) {
  if (const std::optional<FindingKind> kind = pitfalls_sim::finding_kind_named(name)) {
    return *kind;
  }
  const auto& kinds = pitfalls_sim::finding_kind_names;
  throw Error(R"("{}" names "{}", which is no kind of finding. The kinds are {})", field, name,
              joined(std::vector<std::string>(kinds.begin(), kinds.end()), ", "));
}

}  // namespace pitfalls
