#include "check/balance.hpp"

#include <string>
#include <utility>

#include "check/backend.hpp"
#include "check/expect.hpp"
#include "check/setting.hpp"

namespace check {
namespace {

using backend::Amount;
using backend::Held;

// The simulator's leak finding takes as many rounds.
constexpr int runs_of_a_leak = 3;

std::uint64_t excess(std::uint64_t after, std::uint64_t before) {
  return after > before ? after - before : 0;
}

// By how much each kind has grown, of those that are still under suspicion.
Held growth(Held before, const Held& after, const Held& suspects) {
  Held grown;
  for (const auto& [kind, amount] : after) {
    const Amount more{excess(amount.count, before[kind].count),
                      excess(amount.bytes, before[kind].bytes)};
    if (suspects.count(kind) != 0 && (more.count > 0 || more.bytes > 0)) {
      grown[kind] = more;
    }
  }
  return grown;
}

[[noreturn]] void fail_for_leak(const std::string& kind, const Amount& more) {
  const std::string how_much =
      more.bytes > 0 ? counted(more.bytes, "byte") : std::to_string(more.count);
  fail("The code has a leak of " + kind +
           ". This test case was run three times with the same inputs,\nand each run left more "
           "behind: " +
           how_much + " in the last.",
       {cause("something that the code allocates or creates is never released")});
}

}  // namespace

void expect_balance(const std::function<bool()>& run_case) {
  if (under_sanitizer()) {
    run_case();  // the plain run has judged it
    return;
  }
  backend::Simulator* simulator = backend::open().simulator;
  Held before = backend::held();
  Held grown;
  for (int run = 1; run <= runs_of_a_leak; ++run) {
    if (!run_case()) {
      return;
    }
    Held after = backend::held();
    grown = growth(before, after, run == 1 ? after : grown);
    if (grown.empty()) {
      return;
    }
    before = std::move(after);
    if (simulator != nullptr) {
      simulator->end_round();
      if (simulator->report_findings()) {
        throw backend::StoppedByFinding();
      }
    }
  }
  fail_for_leak(grown.begin()->first, grown.begin()->second);
}

}  // namespace check
