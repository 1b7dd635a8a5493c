#include "claims.hpp"
#include "runner/system/error.hpp"
#include "runner/system/text.hpp"

namespace pitfalls {
namespace {

// One that neither a program nor a shell ends with.
constexpr int status_of_objection = 86;

void require_objection(const Program& program, const fs::path& sanitizer) {
  Command command{{sanitizer.string(), "--tool", program.sanitizer_tool, "--print-limit", "3",
                   "--error-exitcode", std::to_string(status_of_objection)}};
  if (program.folder == "leak") {
    command.arguments.insert(command.arguments.end(), {"--leak-check", "full"});
  }
  command.arguments.push_back(program.executable.string());

  const Run run = run_to_its_end(command);
  const std::string log = run.all_output();
  if (contains(log, "Device not supported") || contains(log, "Internal Sanitizer Error")) {
    throw NotCheckedHere{"compute-sanitizer does not run here:\n" + log};
  }
  if (run.finished.code != status_of_objection) {
    throw Error("{} reports no error\n{}", program.sanitizer_tool, log);
  }
  fmt::print("{}\n", first_lines(log, 20));
}

}  // namespace

void prove_on_gpu(const Program& program, const fs::path& sanitizer) {
  if (program.is_clean()) {
    require_expected_output(program, run_to_its_end({{program.executable.string()}}));
  } else {
    require_objection(program, sanitizer);
  }
}

}  // namespace pitfalls
