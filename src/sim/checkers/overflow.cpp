#include "sim/checkers/overflow.hpp"

#include "sim/report/findings.hpp"
#include "sim/report/words.hpp"

namespace pitfalls_sim {

void OverflowChecker::on(const Overflowed& overflow) {
  report(FindingKind::overflow, key_of(overflow.code), [&] {
    return Draft{words::in_kernel_of(overflow.thread, "signed integer overflow"),
                 {{Trail::here(), words::thread(overflow.thread) + " computes " +
                                      std::to_string(overflow.left) + " " + overflow.operation +
                                      " " + std::to_string(overflow.right)}},
                 std::string("The result does not fit in the type ") + overflow.type +
                     ". Convert an operand to a wider type first."};
  });
}

}  // namespace pitfalls_sim
