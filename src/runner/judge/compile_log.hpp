// Finds the first error in the log of a build by g++, clang or nvcc.
#pragma once

#include <optional>
#include <string>

#include "runner/system/files.hpp"

namespace pitfalls {

struct CompileError {
  std::string complaint;  ///< what follows "error:"
  std::size_t line = 0;   ///< in the student's file; 0 if the log names none
};

/// The first error, placed in `source` even where the compiler reports it from deep in a template
/// or a macro.
std::optional<CompileError> first_error_in(const std::string& log, const fs::path& source);

/// The error for people, led by its line of `source`.
std::string text_of(const CompileError& error, const fs::path& source);

/// The text of the first error. Empty if the log has no error.
std::string first_compile_error(const std::string& log, const fs::path& source);

}  // namespace pitfalls
