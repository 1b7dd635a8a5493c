/// @file
/// The OpenCL commands that the code enqueued and the waits that it made, with what orders them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <pitfalls/opencl.hpp>
#include <vector>

#include "check/record.hpp"

namespace check::opencl {

/// What a command does to a buffer.
struct Use {
  std::size_t buffer = 0;  ///< a number that a buffer shares only with its sub-buffers
  bool writes = false;     ///< for a kernel, only where that is certain
  bool is_whole = false;   ///< whether it is a transfer of every byte
};

/// A command, or a point at which the host learnt that commands had finished.
struct Step {
  Event event;             ///< has no name if the host only polled
  std::size_t offset = 0;  ///< a kernel's global offset
  double queued_ms = 0;    ///< from being enqueued to starting, by the device's clock
  double running_ms = 0;   ///< from starting to ending, by the device's clock
  /// The earlier steps that OpenCL promises to finish first, whatever this device happens to do.
  std::vector<std::size_t> after;
  /// How many steps had been made when a command's queue was next flushed, as blocking on it does.
  std::optional<std::size_t> flushed_at;
  std::vector<Use> uses;
  std::size_t local_bytes = 0;  ///< of a kernel's `cl::Local` arguments together
};

/// Steps, in the order in which the host made them.
struct Journal {
  std::vector<Step> steps;
  /// Whether something waited for an event that is none of these steps', such as a user event.
  /// There may then be more order than the steps show.
  bool has_unknown_events = false;

  /// The indices of the steps of one kind.
  std::vector<std::size_t> find(Event::Kind kind) const;
  /// For each step, whether it has to finish before one of `later` can start.
  std::vector<bool> preceding(const std::vector<std::size_t>& later) const;
  /// For each step, whether it cannot start until `earlier` has finished.
  std::vector<bool> following(std::size_t earlier) const;
  /// Whether step `later` cannot start until step `earlier` has finished.
  bool is_ordered(std::size_t earlier, std::size_t later) const;
  /// Whether a command's queue was flushed by the time of every wait that depends on the command.
  bool is_flushed_in_time(std::size_t command) const;
};

/// Starts keeping steps.
void begin_journal();

/// Waits for the commands, and returns the steps since begin_journal().
Journal end_journal();

/// Runs `work` and returns its steps.
Journal journal_of(const std::function<void()>& work);

/// Whether this is a command since begin_journal() whose end the host surely has not waited for.
bool is_unawaited(cl_event event);

/// Starts a second journal, of a whole test case.
void begin_case_journal();

/// Returns that journal. It waits for nothing, and so has no times.
Journal end_case_journal();

/// What the wrappers of OpenCL's functions tell the journal.
namespace note {

/// How a command is tied to the others in an out-of-order queue.
enum class Tie {
  none,
  marker,   ///< with no wait list, it follows all earlier commands
  barrier,  ///< a marker that all later commands follow
};

/// A command that the driver has accepted. Its event's `start_ns` is from just before the call.
void command(const Step& step, cl_command_queue queue, cl_event event,
             const std::vector<cl_event>& after, Tie tie);
/// The host has seen these commands finish, in a call of `function` that began at `start_ns`.
void wait(const char* function, std::uint64_t start_ns, const std::vector<cl_event>& events);
/// The host has asked for a command's status, and seen that it is complete.
void poll(cl_event event);
/// The host has asked to be called when a command is complete. It is taken to know that from now
/// on.
void callback(cl_event event);
/// The host has sent a queue's commands to the device.
void flush(cl_command_queue queue);
/// The host has seen a queue run empty.
void finish(std::uint64_t start_ns, cl_command_queue queue);

}  // namespace note
}  // namespace check::opencl
