// The ends of a program and of a harness's rounds.
#pragma once

namespace pitfalls_sim {

/// Runs and checks the work that is still queued, and reports what was never seen or released.
void finish_program();

}  // namespace pitfalls_sim
