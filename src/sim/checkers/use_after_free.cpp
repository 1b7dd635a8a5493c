#include "sim/checkers/use_after_free.hpp"

#include "sim/checkers/strays.hpp"
#include "sim/report/words.hpp"

namespace pitfalls_sim {

void UseAfterFreeChecker::on(const Strayed& stray) {
  if (kind_of(stray) == FindingKind::use_after_free) {
    report(FindingKind::use_after_free, stray.key, [&] {
      return draft_of(stray, "use of freed " + words::space(stray.nearest->space),
                      "The pointer has outlived its allocation.");
    });
  }
}

void UseAfterFreeChecker::on(const ReleasedAgain& release) {
  const Region& region = release.region;
  report(FindingKind::use_after_free, release.where.key(), [&] {
    return Draft{"second free of " + words::space(region.space),
                 {{release.where, release.call + (" frees " + words::region(region))},
                  {region.freed_at, "it was freed here before"},
                  {region.allocated_at, "it was allocated here"}},
                 "Usually two owners hold copies of one pointer."};
  });
}

}  // namespace pitfalls_sim
