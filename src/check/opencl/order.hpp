/// @file
/// Faults of order in a journal. They are judged by what OpenCL promises, as a device is free to
/// keep a stricter order and get the values right. Each function describes the first that it finds.
#pragma once

#include <optional>
#include <string>

#include "check/opencl/journal.hpp"

namespace check::opencl {

/// A transfer of a whole buffer and another command that uses it, where one writes and nothing
/// orders them. A transfer of a part may rightly run beside a kernel on another part.
std::optional<std::string> find_race(const Journal& journal);

/// A read that the host never waited for.
std::optional<std::string> find_unawaited_read(const Journal& journal);

/// A kernel that no read has to wait for.
std::optional<std::string> find_unread_kernel(const Journal& journal);

}  // namespace check::opencl
