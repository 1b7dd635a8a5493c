#include "runner/course/backends.hpp"

#include <algorithm>

#include "runner/system/error.hpp"

namespace pitfalls {
namespace {

// In the order of their enums.
constexpr std::array backend_names = {"cpu", "cuda", "opencl"};
constexpr std::array needs_names = {"any", "opencl", "gpu"};

template <class Enum, std::size_t count>
std::optional<Enum> value_named(const std::array<const char*, count>& names,
                                const std::string& name) {
  const auto found = std::find(names.begin(), names.end(), name);
  return found == names.end() ? std::nullopt
                              : std::optional(static_cast<Enum>(found - names.begin()));
}

}  // namespace

std::string name_of(std::optional<Backend> backend) {
  return backend ? backend_names.at(static_cast<std::size_t>(*backend)) : "none";
}

std::optional<Backend> backend_named(const std::string& name) {
  return value_named<Backend>(backend_names, name);
}

std::string name_of(Needs needs) {
  return needs_names.at(static_cast<std::size_t>(needs));
}

Needs needs_named(const std::string& name) {
  if (const std::optional<Needs> needs = value_named<Needs>(needs_names, name)) {
    return *needs;
  }
  throw Error(R"("needs" is "{}", and must be any, opencl or gpu)", name);
}

const LessonForm& form_of(Needs needs) {
  return *std::find_if(what_runs_where.begin(), what_runs_where.end(),
                       [=](const LessonForm& form) { return form.needs == needs; });
}

bool LessonForm::runs_on(Backend backend) const {
  return std::count(backends.begin(), backends.end(), backend) != 0;
}

std::optional<Backend> LessonForm::without_gpu() const {
  const auto found = std::find_if(backends.rbegin(), backends.rend(),
                                  [](Backend backend) { return backend != Backend::cuda; });
  return found == backends.rend() ? std::nullopt : std::optional(*found);
}

}  // namespace pitfalls
