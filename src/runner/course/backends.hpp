// What runs where: the back ends, what a lesson can need, and the one table that joins them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace pitfalls {

enum class Backend { cpu, cuda, opencl };

enum class Needs { any, opencl, gpu };

/// The form of the lessons that have one value of `needs`.
struct LessonForm {
  Needs needs;
  std::string extension;          ///< of the student's file
  std::vector<Backend> backends;  ///< of those that work on a machine, the last one decides
};

/// cmake/Manifest.cmake reads these rows too, so keep each on one line.
inline const std::array<LessonForm, 3> what_runs_where = {{
    {Needs::any, ".cu", {Backend::cpu, Backend::cuda}},
    {Needs::opencl, ".cpp", {Backend::opencl}},
    {Needs::gpu, ".cu", {Backend::cuda}},
}};

}  // namespace pitfalls
