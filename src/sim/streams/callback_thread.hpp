// A host may wait for a host function by its own means, such as a condition variable, and then no
// call would ever run it. So a thread of the simulator's does, once the host has gone quiet.
#pragma once

namespace pitfalls_sim::streams {

/// The host is calling the runtime, so it has not gone quiet.
void note_host_activity();

/// Starts the thread unless it runs. It ends when no host function is left.
void start_callback_thread();

}  // namespace pitfalls_sim::streams
