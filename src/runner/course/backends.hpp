// What runs where: the back ends, what a lesson can need, and the one table that joins them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace pitfalls {

enum class Backend { cpu, cuda, opencl };

/// cpu, cuda or opencl, as in targets and JSON, or for no back end, none.
std::string name_of(std::optional<Backend> backend);
std::optional<Backend> backend_named(const std::string& name);

enum class Needs { any, opencl, gpu };

std::string name_of(Needs needs);
/// @throws Error
Needs needs_named(const std::string& name);

/// The form of the lessons that have one value of `needs`.
struct LessonForm {
  Needs needs;
  std::string extension;          ///< of the student's file
  std::vector<Backend> backends;  ///< of those that work on a machine, the last one decides

  bool runs_on(Backend backend) const;
  /// The back end that decides on a machine with an NVIDIA GPU, and on one without.
  Backend with_gpu() const { return backends.back(); }
  std::optional<Backend> without_gpu() const;
};

/// cmake/Manifest.cmake reads these rows too, so keep each on one line.
inline const std::array<LessonForm, 3> what_runs_where = {{
    {Needs::any, ".cu", {Backend::cpu, Backend::cuda}},
    {Needs::opencl, ".cpp", {Backend::opencl}},
    {Needs::gpu, ".cu", {Backend::cuda}},
}};

const LessonForm& form_of(Needs needs);

}  // namespace pitfalls
