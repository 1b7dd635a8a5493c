// When queued work runs: as late as it may, on the thread of whoever waits for it.
//
// Clocks alone say what is ordered. That a piece has already run does not order the host after it.
//
// The caller holds the device's mutex exactly once. A function that runs work lets go of it while
// a host function runs, so each takes its clock by value.
#pragma once

#include <cstddef>

#include "sim/streams/work.hpp"

namespace pitfalls_sim {

/// Host code keeps reading one volatile or atomic place, so it waits for queued work in that way.
void host_is_spinning();

namespace streams {

/// All that the host is ordered after. Its threads count as one.
const Clock& host_clock();

/// The end of all work that was ever queued.
const Clock& device_clock();

/// Whether there is work that the host has not waited for.
bool is_host_ahead();

/// Whether all that has yet to happen, on the host or the device, is ordered after the stamp.
bool is_settled(Stamp stamp);

/// Runs nothing. A call that queues work ends with run_what_is_due().
const Work* enqueue(Work work, std::size_t preferred_timeline);

/// Runs the markers that wait for nothing, and the oldest work if too much is queued.
void run_what_is_due();

/// Runs what the goal covers, and orders the host after it.
void wait_for(Clock goal);

/// Runs what the goal covers, but leaves the host where it is.
void run_unawaited(Clock goal);

/// Whether the goal has been reached. Work that is asked about often enough is waited for.
bool poll(Clock goal);

/// Runs what is still queued, except for host functions, whose data may be gone by now.
void run_at_exit();

/// For the callback thread: whether a host function has yet to end, and one step towards one.
/// The step returns false if there is none to take.
bool has_host_function();
bool step_towards_host_function();

bool is_in_host_function();

/// The sticky error. While there is one, work is dropped when its turn comes.
cudaError_t failure();
void forget_failure();

}  // namespace streams
}  // namespace pitfalls_sim
