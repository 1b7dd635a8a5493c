// The words of a stream_order finding.
#pragma once

#include "sim/checkers/footprint.hpp"
#include "sim/streams/work.hpp"

namespace pitfalls_sim {

struct UnorderedAccess {
  const streams::Work& work;  ///< has no operation if it is the host's own code
  const Footprint::Mark& mark;
};

/// Blames the one that the host came to later, as that is the one that could have waited.
void report_missing_wait(const UnorderedAccess& one, const UnorderedAccess& other,
                         ByteSet::Run bytes);

}  // namespace pitfalls_sim
