// A test program: what its folder and its comments say should come of it, and one run of it.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "runner/system/process.hpp"

namespace pitfalls {

struct Program {
  fs::path source;
  fs::path executable;
  std::string folder;  ///< clean, not_simulated, never_ends, or a kind of finding
  std::set<unsigned> marked_lines;
  std::vector<std::string> says;
  std::vector<std::string> also_finds;
  std::string sanitizer_tool;

  bool is_clean() const { return folder == "clean"; }
};

/// @throws Error if the comments do not suit the folder.
Program read_program(const fs::path& source, const fs::path& executable);

struct Run {
  Finished finished;    ///< its output is stderr alone
  std::string printed;  ///< stdout

  std::string all_output() const { return printed + finished.output; }
};

/// @throws Error unless the command exits by itself.
Run run_to_its_end(Command command);

/// @throws Error unless the run exited with that status.
void require_status(const Run& run, int status);

/// @throws Error unless the run succeeded, and printed exactly what the program's .out file holds.
void require_expected_output(const Program& program, const Run& run);

}  // namespace pitfalls
