/// @file
/// What every test case of an OpenCL lesson is judged by, without asking. It fails if:
/// - a kernel writes past the end of a buffer, or is given one that is mapped for writing;
/// - the host writes to what a blocking call mapped for reading alone;
/// - an object is used after its last release, or is released once too often;
/// - nothing orders a transfer of a whole buffer and another command that conflicts with it;
/// - the host never waits for a read, or changes the source of a write that may not have ended.
#pragma once

#include <optional>
#include <string>

namespace check::opencl {

/// Starts watching the code. A traced program is never watched.
void begin_watch();

/// Stops watching, and returns the first fault.
std::optional<std::string> end_watch();

/// Whether a test case is under way.
bool is_watching();

/// Keeps a fault until the case ends, so that a lesson's own explanation comes first.
void note_fault(const std::string& fault);

}  // namespace check::opencl
