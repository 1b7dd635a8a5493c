#include "site/verified.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "runner/system/text.hpp"

namespace pitfalls::site {
namespace {

constexpr std::string_view introduction = R"(# What was verified where

`make record` writes this page from ctest's results, after `make test` or `make test-gpu`. To change
it, run those again. A lesson is **proved** on a machine when it fails there for its stated reason,
its program shows the symptom, its solution and its other right fixes pass, and its wrong fixes are
rejected. What was skipped is never counted as proved.
)";

std::string in_code(std::vector<std::string> names) {
  for (std::string& name : names) {
    name = fmt::format("`{}`", name);
  }
  return joined(names, ", ");
}

std::string counts_of(const Tally& tally) {
  return fmt::format("{} passed, {} failed, {} skipped", tally.passed, tally.failed, tally.skipped);
}

std::string reasons_list(const std::string& lead, const Reasons& reasons) {
  std::string text;
  for (const auto& [reason, tests] : reasons) {
    text += fmt::format("- {} ({}): {}. {}\n", lead, counted(tests.size(), "test"),
                        reason.substr(0, reason.find_last_not_of('.') + 1), in_code(tests));
  }
  return text;
}

std::string gaps_of(const Tally& tally) {
  return (tally.failures.empty() ? "" : "- **Failed:** " + in_code(tally.failures) + "\n") +
         reasons_list("Skipped", tally.why_skipped) +
         reasons_list("Ran with a part not checked", tally.parts_not_checked);
}

std::string run_section(const std::optional<Record>& record, const std::string& file) {
  if (!record) {
    return "No such run has been recorded.\n";
  }
  const Tally& repeats = record->repeats;
  const std::vector<std::pair<std::string, std::string>> facts = {
      {"Date", record->tests.date},
      {"Card", record->machine.card},
      {"Driver", record->machine.driver},
      {"CUDA Toolkit", record->machine.toolkit},
      {"Host compiler", record->machine.compiler},
      {"Tests", counts_of(record->tests)},
      {"Race and timing lessons, repeated",
       repeats.date.empty() ? "not run" : counts_of(repeats) + ", on " + repeats.date},
      {"Verdicts and outputs", fmt::format("[{0}](recorded/{0})", file)}};
  std::string text = fmt::format("| Command | `{}` |\n|---|---|\n", record->command);
  for (const auto& [name, value] : facts) {
    text += value.empty() ? "" : fmt::format("| {} | {} |\n", name, value);
  }
  const std::string gaps = gaps_of(record->tests);
  text += "\n" + (gaps.empty() ? "Nothing was skipped or left unchecked.\n" : gaps);
  if (!gaps_of(repeats).empty()) {
    text += "\nIn the repeats:\n\n" + gaps_of(repeats);
  }
  return text;
}

std::size_t count_tests(const Proof& proof, std::string_view kind, std::string_view status) {
  return std::count_if(proof.tests.begin(), proof.tests.end(), [&](const auto& test) {
    return starts_with(test.first, kind) && test.second == status;
  });
}

std::string summary_of(const Proof& proof) {
  if (count_tests(proof, "", "not_proved") > 0) {
    return "**not proved**";
  }
  for (const char* kind : {"lesson", "solution", "program"}) {
    if (count_tests(proof, kind, "proved") == 0) {
      return "not checked";
    }
  }
  std::string text =
      fmt::format("proved on {}; {} wrong, {} right", proof.device,
                  count_tests(proof, "wrong.", "proved"), count_tests(proof, "right.", "proved"));
  if (const std::size_t skipped = count_tests(proof, "", "skipped"); skipped > 0) {
    text += fmt::format(", {} skipped", skipped);
  }
  return proof.seeds > 1 ? fmt::format("{}; {} seeds", text, proof.seeds) : text;
}

std::string cell_of(const Course& course, const Lesson& lesson, const std::optional<Record>& record,
                    std::optional<Backend> backend) {
  const Proof* proof = record ? record->proof(lesson, backend) : nullptr;
  if (proof == nullptr) {
    return "not checked";
  }
  return summary_of(*proof) + (record->is_current(course, lesson) ? "" : "; **edited since**");
}

}  // namespace

std::string verified_page(const Course& course, const Records& records) {
  std::string text(introduction);
  text += "\n## With an NVIDIA GPU\n\n" + run_section(records.gpu, "gpu.json");
  text += "\n## Without a GPU\n\n" + run_section(records.cpu, "cpu.json");
  if (!records.gpu && !records.cpu) {
    return text;
  }
  text +=
      "\n## Each lesson\n\nThe numbers are the stored wrong fixes that were rejected, the other "
      "right fixes that passed, and\nfor a race or timing lesson, the seeds that all gave the same "
      "verdicts.\n\n| Lesson | With a GPU | Without |\n|---|---|---|\n";
  for (const Lesson& lesson : course.lessons()) {
    text += fmt::format("| [`{}`](../lessons/{}/README.md) | {} | {} |\n", lesson.id,
                        lesson.folder().string(),
                        cell_of(course, lesson, records.gpu, lesson.form().with_gpu()),
                        cell_of(course, lesson, records.cpu, lesson.form().without_gpu()));
  }
  return text;
}

}  // namespace pitfalls::site
