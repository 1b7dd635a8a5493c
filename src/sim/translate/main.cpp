// pitfalls_translate: rewrites a CUDA file and its own headers for the simulator.
#include <cstdio>
#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "sim/translate/unit.hpp"

namespace {

using pitfalls_sim::translate::Job;

std::optional<Job> job_from(const std::vector<std::string>& arguments) {
  std::vector<std::string> paths;
  std::vector<std::string> include_folders;
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    const std::string& argument = arguments[at];
    if (argument.compare(0, 2, "-I") != 0) {
      paths.push_back(argument);
    } else if (argument.size() > 2) {
      include_folders.push_back(argument.substr(2));
    } else if (++at < arguments.size()) {
      include_folders.push_back(arguments[at]);
    } else {
      return std::nullopt;
    }
  }
  if (paths.size() != 3) {
    return std::nullopt;
  }
  return Job{paths[0], paths[1], paths[2], include_folders};
}

}  // namespace

int main(int argc, char** argv) {
  const std::optional<Job> job = job_from({argv + 1, argv + argc});
  if (!job) {
    std::fputs("usage: pitfalls_translate SOURCE OUTPUT DEPFILE [-I DIR]...\n", stderr);
    return 2;
  }
  try {
    pitfalls_sim::translate::translate_unit(*job);
  } catch (const std::exception& problem) {
    std::fprintf(stderr, "pitfalls_translate: %s\n", problem.what());
    return 1;
  }
}
