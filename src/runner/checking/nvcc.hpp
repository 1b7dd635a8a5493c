// nvcc's part of a verdict that no GPU gives: the simulator passes files that nvcc refuses.
#pragma once

#include <string>

#include "runner/checking/machine.hpp"
#include "runner/judge/verdict.hpp"
#include "runner/system/cancellation.hpp"

namespace pitfalls {

struct NvccAnswer {
  Outcome outcome = Outcome::not_checked;
  std::string message;  ///< the first error, or why there is no answer
  std::string log = {};
};

enum class Priority { normal, background };

/// Compiles the lesson's file as the workspace's build would for a GPU. It writes nothing in the
/// workspace, and so needs no lock. @throws Cancelled
NvccAnswer compile_with_nvcc(const Workspace& workspace, const Lesson& lesson, Priority priority,
                             const Cancellation& cancellation);

/// The first and quicker half of that. It also fails the calls that judge/host_calls.hpp describes.
NvccAnswer compile_device_code(const Workspace& workspace, const Lesson& lesson, Priority priority,
                               const Cancellation& cancellation);

/// A pass on the simulator, with nvcc's part listed last among those that are unchecked.
Verdict pending_nvcc(Verdict pass, const Machine& machine);

/// The verdict that follows from a failed answer.
Verdict refusal_by_nvcc(const NvccAnswer& answer);

/// What nvcc's answer makes of a verdict from pending_nvcc().
Verdict with_nvcc(Verdict pending, const NvccAnswer& answer);

}  // namespace pitfalls
