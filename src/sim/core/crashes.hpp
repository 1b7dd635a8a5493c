// Signals. One in a kernel stops that kernel; one in host code ends the program as it would have,
// after the findings have been delivered.
#pragma once

namespace pitfalls_sim::crashes {

/// Call on each host thread that runs a kernel or makes a finding.
void watch();

}  // namespace pitfalls_sim::crashes
