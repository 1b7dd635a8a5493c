#include "program.hpp"

#include <algorithm>

#include "runner/judge/explain.hpp"
#include "runner/system/error.hpp"
#include "runner/system/text.hpp"

namespace pitfalls {
namespace {

// What follows `// KEY:` on each line that starts so.
std::vector<std::string> directives(const std::vector<std::string>& lines, const std::string& key) {
  const std::string start = "// " + key + ":";
  std::vector<std::string> values;
  for (const std::string& line : lines) {
    if (starts_with(trimmed(line), start)) {
      values.push_back(trimmed(trimmed(line).substr(start.size())));
    }
  }
  return values;
}

std::set<unsigned> marked_among(const std::vector<std::string>& lines) {
  std::set<unsigned> marked;
  for (unsigned i = 0; i < lines.size(); ++i) {
    if (contains(lines[i], "// HERE")) {
      marked.insert(i + 1);
    }
  }
  return marked;
}

// Every line that differs, as one run on a GPU should tell all that it can.
std::string differences(const std::string& expected, const std::string& actual) {
  std::vector<std::string> wanted = lines_of(expected);
  std::vector<std::string> got = lines_of(actual);
  const std::size_t count = std::max(wanted.size(), got.size());
  wanted.resize(count, "(nothing)");
  got.resize(count, "(nothing)");
  std::string text;
  for (std::size_t i = 0; i < count; ++i) {
    if (wanted[i] != got[i]) {
      text += fmt::format("line {}\n  expected: {}\n  printed:  {}\n", i + 1, wanted[i], got[i]);
    }
  }
  return text.empty() ? "The two differ only in how their lines end." : text;
}

}  // namespace

Program read_program(const fs::path& source, const fs::path& executable) {
  const std::vector<std::string> lines = lines_of(read_text(source));
  Program program{source,
                  executable,
                  source.parent_path().filename().string(),
                  marked_among(lines),
                  directives(lines, "Says"),
                  directives(lines, "Also finds"),
                  joined(directives(lines, "Sanitizer"), " ")};
  if (program.is_clean() && !program.marked_lines.empty()) {
    throw Error("a clean program has no line to mark with // HERE");
  }
  if (!program.is_clean() && program.marked_lines.empty()) {
    throw Error("no line is marked with // HERE");
  }
  return program;
}

Run run_to_its_end(Command command) {
  const TemporaryFolder scratch;
  const fs::path printed = scratch.path() / "stdout";
  // run_process() joins the two streams, so a shell takes one of them aside.
  command.arguments.insert(command.arguments.begin(),
                           {"sh", "-c", R"(exec "$@" > "$0")", printed.string()});
  command.limits.time = std::chrono::seconds(120);
  const Finished finished = run_process(command);
  Run run{finished, fs::exists(printed) ? read_bytes(printed) : ""};
  if (finished.ending != Ending::exited) {
    throw Error("{}\n{}", explain_ending(finished, command.limits), run.all_output());
  }
  return run;
}

void require_status(const Run& run, int status) {
  if (run.finished.code != status) {
    throw Error("it exits with {}, and not with {}\n{}", run.finished.code, status,
                run.all_output());
  }
}

void require_expected_output(const Program& program, const Run& run) {
  require_status(run, 0);
  const fs::path file = fs::path(program.source).replace_extension(".out");
  const std::string expected = read_bytes(file);
  if (run.printed != expected) {
    throw Error("it does not print {}\n{}", file.filename().string(),
                differences(expected, run.printed));
  }
}

}  // namespace pitfalls
