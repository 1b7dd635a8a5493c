#include "site/record.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <regex>

#include "runner/system/error.hpp"
#include "runner/system/text.hpp"
#include "site/markup.hpp"

namespace pitfalls::site {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tally, date, passed, failed, skipped, failures, why_skipped,
                                   parts_not_checked)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Proof, device, tests, verdicts, outputs, seeds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LessonRecord, fingerprint, backends)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Machine, card, driver, toolkit, compiler)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Record, command, machine, tests, repeats, lessons)

namespace {

// How tests/prove starts the lines that are read here.
constexpr std::string_view skip_mark = "Not checked here: ";
constexpr std::string_view part_mark = "not checked: ";

// A test's name, as in stale_view.cuda.wrong.second_view.
struct ProofName {
  std::string id;
  Backend backend;
  std::string what;
};

std::optional<ProofName> proof_name(const Course& course, const std::string& test) {
  for (const Lesson& lesson : course.lessons()) {
    for (const Backend backend : lesson.form().backends) {
      const std::string start = lesson.id + "." + name_of(backend) + ".";
      if (starts_with(test, start)) {
        return ProofName{lesson.id, backend, test.substr(start.size())};
      }
    }
  }
  return std::nullopt;
}

// The verdict for one seed.
struct SeenVerdict {
  std::string device;
  std::string message;
};

std::vector<SeenVerdict> verdicts_in(const std::string& output) {
  std::vector<SeenVerdict> verdicts;
  for (const std::string& line : lines_of(output)) {
    const bool has_outcome = starts_with(line, "passed on ") || starts_with(line, "failed on ");
    if (has_outcome && contains(line, ", seed ")) {
      verdicts.push_back({between(line, " on ", ", seed "), ""});
    } else if (!verdicts.empty() && !starts_with(line, part_mark)) {
      verdicts.back().message += line + "\n";
    }
  }
  return verdicts;
}

void note_reasons(const TestResult& test, std::string_view mark, Reasons& reasons) {
  for (const std::string& line : lines_of(test.output)) {
    if (starts_with(line, mark)) {
      std::vector<std::string>& tests = reasons[without_paths(line.substr(mark.size()))];
      if (tests.empty() || tests.back() != test.name) {
        tests.push_back(test.name);
      }
    }
  }
}

Tally tally_of(const TestRun& run) {
  Tally tally;
  tally.date = run.date;
  for (const TestResult& test : run.tests) {
    if (test.status == Status::passed) {
      ++tally.passed;
    } else if (test.status == Status::failed) {
      ++tally.failed;
      tally.failures.push_back(test.name);
    } else if (++tally.skipped; contains(test.output, skip_mark)) {
      note_reasons(test, skip_mark, tally.why_skipped);
    } else {
      tally.why_skipped["the test gave no reason"].push_back(test.name);
    }
    note_reasons(test, part_mark, tally.parts_not_checked);
  }
  return tally;
}

void add_to_proof(const TestResult& test, const std::string& what, Proof& proof) {
  if (test.status != Status::passed) {
    proof.tests[what] = test.status == Status::skipped ? "skipped" : "not_proved";
    return;
  }
  proof.tests[what] = "proved";
  if (what == "program") {
    for (const std::string version : {"lesson", "solution"}) {
      proof.outputs[version] =
          without_paths(between(test.output, "=== " + version + " program\n", "\n=== end"));
    }
  } else if (const std::vector<SeenVerdict> seen = verdicts_in(test.output); !seen.empty()) {
    proof.device = seen.front().device;
    if (!trimmed(seen.front().message).empty()) {
      proof.verdicts[what] = without_paths(trimmed(seen.front().message));
    }
  }
}

void add_repeats(const Course& course, const TestRun& repeats, Record& record) {
  std::map<Proof*, std::vector<std::size_t>> seeds;
  for (const TestResult& test : repeats.tests) {
    const std::optional<ProofName> name = proof_name(course, test.name);
    if (!name || test.status == Status::skipped) {
      continue;
    }
    Proof& proof = record.lessons[name->id].backends[name_of(name->backend)];
    const bool held = test.status == Status::passed;
    seeds[&proof].push_back(held ? verdicts_in(test.output).size() : 0);
    if (!held) {
      proof.tests[name->what] = "not_proved";
    }
  }
  for (const auto& [proof, counts] : seeds) {
    proof->seeds = *std::min_element(counts.begin(), counts.end());
  }
}

std::string fingerprint_of(const Course& course, const Lesson& lesson) {
  std::string text;
  for (const fs::path& file : program_sources(course, lesson)) {
    text += read_text_if_present(file).value_or("");
  }
  return fingerprint(text);
}

fs::path record_file(const Course& course, bool with_gpu) {
  return course.root() / "docs/recorded" / (with_gpu ? "gpu.json" : "cpu.json");
}

std::optional<Record> read_record(const fs::path& file) {
  if (!fs::exists(file)) {
    return std::nullopt;
  }
  try {
    return nlohmann::json::parse(read_text(file)).get<Record>();
  } catch (const nlohmann::json::exception& problem) {
    throw Error("{} is not a record: {}", file.string(), problem.what());
  }
}

}  // namespace

const Proof* Record::proof(const Lesson& lesson, std::optional<Backend> backend) const {
  const auto entry = lessons.find(lesson.id);
  if (entry == lessons.end() || entry->second.backends.count(name_of(backend)) == 0) {
    return nullptr;
  }
  return &entry->second.backends.at(name_of(backend));
}

bool Record::is_current(const Course& course, const Lesson& lesson) const {
  const auto entry = lessons.find(lesson.id);
  return entry != lessons.end() && entry->second.fingerprint == fingerprint_of(course, lesson);
}

std::vector<fs::path> program_sources(const Course& course, const Lesson& lesson) {
  const fs::path folder = course.lesson_folder(lesson);
  return {folder / lesson.header_name(), folder / lesson.file_name(), folder / "main.cpp",
          course.solution_folder(lesson) / lesson.file_name()};
}

std::string without_paths(const std::string& text) {
  static const std::regex folders(R"((^|[\s"'(=\[])/(?:[\w.+~@-]+/)+)");
  return std::regex_replace(text, folders, "$1");
}

Record record_of(const Course& course, const TestRun& run, const TestRun& repeats) {
  Record record;
  record.tests = tally_of(run);
  record.repeats = tally_of(repeats);
  for (const TestResult& test : run.tests) {
    if (const std::optional<ProofName> name = proof_name(course, test.name)) {
      add_to_proof(test, name->what, record.lessons[name->id].backends[name_of(name->backend)]);
    }
  }
  add_repeats(course, repeats, record);
  for (auto& [id, entry] : record.lessons) {
    entry.fingerprint = fingerprint_of(course, course.lesson(id));
  }
  return record;
}

Records read_records(const Course& course) {
  return {read_record(record_file(course, true)), read_record(record_file(course, false))};
}

fs::path write_record(const Course& course, const Record& record) {
  fs::path file = record_file(course, !record.machine.card.empty());
  const auto on_bad_text = nlohmann::json::error_handler_t::replace;
  write_file(file, nlohmann::json(record).dump(1, ' ', false, on_bad_text) + "\n");
  return file;
}

}  // namespace pitfalls::site
