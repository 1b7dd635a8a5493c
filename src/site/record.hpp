// What one run of the checkout's ctest showed, as kept in docs/recorded/.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runner/course/course.hpp"
#include "site/junit.hpp"

namespace pitfalls::site {

/// For each reason, the tests that gave it.
using Reasons = std::map<std::string, std::vector<std::string>>;

struct Tally {
  std::string date;
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t skipped = 0;
  std::vector<std::string> failures;
  Reasons why_skipped;
  Reasons parts_not_checked;  ///< of tests that ran
};

/// One lesson on one back end. The keys are the ends of its tests' names: lesson, solution,
/// program, wrong.NAME and right.NAME.
struct Proof {
  std::string device;
  std::map<std::string, std::string> tests;     ///< proved, not_proved or skipped
  std::map<std::string, std::string> verdicts;  ///< what the check said, where it failed the code
  std::map<std::string, std::string> outputs;   ///< of the program: lesson and solution
  std::size_t seeds = 0;  ///< how many gave every version its verdict in the run of repeats
};

struct LessonRecord {
  std::string fingerprint;
  std::map<std::string, Proof> backends;  ///< by name
};

struct Machine {
  std::string card;  ///< empty without an NVIDIA GPU
  std::string driver;
  std::string toolkit;
  std::string compiler;
};

struct Record {
  std::string command;
  Machine machine;
  Tally tests;
  Tally repeats;  ///< with no date if there was no such run
  std::map<std::string, LessonRecord> lessons;

  /// Null where the run had no such tests.
  const Proof* proof(const Lesson& lesson, std::optional<Backend> backend) const;
  /// Whether the lesson's program is still the one that was run.
  bool is_current(const Course& course, const Lesson& lesson) const;
};

/// The last run with a GPU, and the last without.
struct Records {
  std::optional<Record> gpu;
  std::optional<Record> cpu;
};

/// The files that make up the lesson's program and the solution's.
std::vector<fs::path> program_sources(const Course& course, const Lesson& lesson);

/// The text with each absolute path cut down to its last name.
std::string without_paths(const std::string& text);

/// The tests, repeats and lessons of a record. `repeats` may be empty.
Record record_of(const Course& course, const TestRun& run, const TestRun& repeats);

Records read_records(const Course& course);

/// Writes gpu.json or cpu.json, as the machine has a card or none, and returns its path.
fs::path write_record(const Course& course, const Record& record);

}  // namespace pitfalls::site
