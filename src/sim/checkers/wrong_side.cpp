#include "sim/checkers/wrong_side.hpp"

#include "sim/checkers/strays.hpp"
#include "sim/report/words.hpp"

namespace pitfalls_sim {
namespace {

Draft describe_wrong_side(const Strayed& stray) {
  if (stray.side == Side::host) {
    const bool is_variable = stray.nearest->origin == Origin::variable;
    return draft_of(
        stray, "host access to " + words::space(stray.nearest->space),
        std::string("Host code cannot touch it: with a GPU, expect a segmentation fault.\n  Leave "
                    "the work to the device, or copy it with ") +
            (is_variable ? "cudaMemcpyToSymbol or cudaMemcpyFromSymbol." : "cudaMemcpy."));
  }
  return draft_of(stray, "device access to host memory",
                  stray.thread != nullptr
                      ? "A kernel cannot follow a pointer to ordinary host memory. Copy the data "
                        "to device memory, or pass it by value."
                      : "The call needs a pointer to device memory there.");
}

}  // namespace

void WrongSideChecker::on(const Strayed& stray) {
  if (kind_of(stray) == FindingKind::wrong_side) {
    report(FindingKind::wrong_side, stray.key, [&] { return describe_wrong_side(stray); });
  }
}

}  // namespace pitfalls_sim
