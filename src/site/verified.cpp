#include "site/verified.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "runner/system/text.hpp"

namespace pitfalls::site {
namespace {

constexpr std::string_view introduction = R"(# What was verified where

`make record` writes this page from ctest's results, after `make test`, `make test-gpu` or
`make test-repeats`. A lesson is **proved** on a machine when, in one run, it fails there for its
stated reason, its program shows the symptom, its solution and its other right fixes pass, and its
wrong fixes are rejected. What was skipped is never counted as proved. A lesson is **not verified**
once its code, solution, check or stored fixes have changed since its run.

A run can be of a few tracks or tests. It replaces only what it ran again, on the same card.
`make test-gpu` does not run the tests of other toolchains and of archives, which use no GPU.
)";

std::string in_code(std::vector<std::string> names) {
  for (std::string& name : names) {
    name = fmt::format("`{}`", name);
  }
  return joined(names, ", ");
}

std::string counts_of(const Tally& tally) {
  return fmt::format("{} passed, {} failed, {} skipped{}", tally.passed, tally.failed,
                     tally.skipped,
                     tally.left_out == 0 ? "" : fmt::format(", {} not run", tally.left_out));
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

std::string name_of_card(const std::string& card) {
  return card.empty() ? "No GPU" : card;
}

std::string tools_of(const Machine& machine) {
  return (machine.driver.empty() ? "" : "driver " + machine.driver + ", ") +
         (machine.toolkit.empty() ? "" : "CUDA " + machine.toolkit + ", ") + machine.compiler;
}

std::string runs_section(const History& history) {
  std::string table =
      "\n## The runs\n\nTheir verdicts and outputs are in [gpu.json](recorded/gpu.json) and "
      "[cpu.json](recorded/cpu.json).\n\n"
      "| Run | Date | Card | Tools | Command | Tests |\n|---|---|---|---|---|---|\n";
  std::string gaps;
  std::size_t number = 0;
  for (const Record& run : history.runs()) {
    table += fmt::format("| {} | {} | {} | {} | `{}` | {} |\n", ++number, run.date(),
                         name_of_card(run.machine.card), tools_of(run.machine), run.command,
                         counts_of(run.tally));
    if (const std::string list = gaps_of(run.tally); !list.empty()) {
      gaps += fmt::format("\nIn run {}:\n\n{}", number, list);
    }
  }
  return table + (gaps.empty() ? "\nNothing was skipped or left unchecked.\n" : gaps);
}

std::string summary_of(const Proof& proof) {
  const std::size_t skipped = proof.count("", "skipped");
  return fmt::format("proved on {}; {} wrong, {} right{}", proof.device,
                     proof.count("wrong.", "proved"), proof.count("right.", "proved"),
                     skipped == 0 ? "" : fmt::format(", {} skipped", skipped));
}

std::string cell_of(const History& history, const Lesson& lesson, const std::string& card) {
  const std::vector<Evidence> all = history.evidence(
      lesson, card.empty() ? lesson.form().without_gpu() : lesson.form().with_gpu());
  const auto newest = [&](RunKind kind) -> const Evidence* {
    const auto found = std::find_if(all.begin(), all.end(), [&](const Evidence& one) {
      return one.run->machine.card == card && one.run->kind == kind;
    });
    return found == all.end() ? nullptr : &*found;
  };
  const auto number_of = [&](const Evidence* one) { return one->run - history.runs().data() + 1; };
  const Evidence* tests = newest(RunKind::tests);
  const Evidence* repeats = newest(RunKind::repeats);

  for (const Evidence* one : {tests, repeats}) {
    if (one != nullptr && one->is_current && one->proof->has_failed()) {
      return fmt::format("**not proved** in run {}", number_of(one));
    }
  }
  if (tests == nullptr) {
    return "not checked";
  }
  if (!tests->is_current) {
    return fmt::format("**not verified**: changed since run {}", number_of(tests));
  }
  std::string text = fmt::format("{} (run {})", summary_of(*tests->proof), number_of(tests));
  if (repeats != nullptr && repeats->is_current) {
    text +=
        fmt::format("; {} (run {})", counted(repeats->proof->seeds, "seed"), number_of(repeats));
  }
  return text;
}

// Each card by name, and then none.
std::vector<std::string> cards_of(const History& history) {
  std::set<std::string> names = {""};
  for (const Record& run : history.runs()) {
    names.insert(run.machine.card);
  }
  std::vector<std::string> cards(names.begin(), names.end());
  std::rotate(cards.begin(), cards.begin() + 1, cards.end());
  return cards;
}

std::string lessons_section(const Course& course, const History& history) {
  const std::vector<std::string> cards = cards_of(history);
  std::string text =
      "\n## Each lesson\n\nThe numbers are the stored wrong fixes that were rejected, the other "
      "right fixes that passed, and\nfor a race or timing lesson, the seeds that all gave the same "
      "verdicts.\n\n| Lesson |";
  std::string rule = "\n|---|";
  for (const std::string& card : cards) {
    text += " " + name_of_card(card) + " |";
    rule += "---|";
  }
  text += rule;
  for (const Lesson& lesson : course.lessons()) {
    text +=
        fmt::format("\n| [`{}`](../lessons/{}/README.md) |", lesson.id, lesson.folder().string());
    for (const std::string& card : cards) {
      text += " " + cell_of(history, lesson, card) + " |";
    }
  }
  return text + "\n";
}

}  // namespace

std::string verified_page(const Course& course, const History& history) {
  return std::string(introduction) +
         (history.runs().empty() ? "\nNo run has been recorded.\n"
                                 : runs_section(history) + lessons_section(course, history));
}

}  // namespace pitfalls::site
