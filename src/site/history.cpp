#include "site/history.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "runner/system/error.hpp"

namespace pitfalls::site {

NLOHMANN_JSON_SERIALIZE_ENUM(RunKind, {{RunKind::tests, "tests"}, {RunKind::repeats, "repeats"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tally, passed, failed, skipped, left_out, failures, why_skipped,
                                   parts_not_checked)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Proof, device, tests, verdicts, outputs, seeds, is_whole)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LessonRecord, fingerprint, backends)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Machine, card, driver, toolkit, compiler)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Record, started, command, kind, is_whole_suite, machine, tally,
                                   lessons, other_tests)

namespace {

fs::path record_file(const Course& course, bool with_gpu) {
  return course.root() / "docs/recorded" / (with_gpu ? "gpu.json" : "cpu.json");
}

std::vector<Record> read_runs(const fs::path& file) {
  try {
    return nlohmann::json::parse(read_text_if_present(file).value_or("[]"));
  } catch (const nlohmann::json::exception& problem) {
    throw Error("{} is not a record: {}", file.string(), problem.what());
  }
}

void sort_by_start(std::vector<Record>& runs) {
  std::stable_sort(runs.begin(), runs.end(),
                   [](const Record& a, const Record& b) { return a.started < b.started; });
}

bool are_alike(const Record& a, const Record& b) {
  return a.machine.card == b.machine.card && a.kind == b.kind;
}

void drop_replaced_proofs(Record& older, const Record& newer) {
  for (const auto& [id, entry] : newer.lessons) {
    std::map<std::string, Proof>& proofs = older.lessons[id].backends;
    for (const auto& [backend, proof] : entry.backends) {
      if (proof.is_whole || (proofs.count(backend) > 0 && !proofs.at(backend).is_whole)) {
        proofs.erase(backend);
      }
    }
  }
}

void drop_replaced_tests(Record& older, const Record& newer) {
  std::set<std::string> skipped;
  for (const auto& [reason, tests] : newer.tally.why_skipped) {
    skipped.insert(tests.begin(), tests.end());
  }
  for (const std::string& test : std::set(older.other_tests)) {
    // A test that the whole suite neither ran nor skipped is no longer in it.
    if (newer.other_tests.count(test) > 0 || (newer.is_whole_suite && skipped.count(test) == 0)) {
      older.other_tests.erase(test);
    }
  }
}

void drop_empty_and_unknown_lessons(const Course& course, Record& run) {
  std::map<std::string, LessonRecord> kept;
  for (const Lesson& lesson : course.lessons()) {
    if (!run.lessons[lesson.id].backends.empty()) {
      kept.insert(run.lessons.extract(lesson.id));
    }
  }
  run.lessons = std::move(kept);
}

}  // namespace

History::History(const Course& course) : course_(course) {
  for (const bool with_gpu : {true, false}) {
    const std::vector<Record> runs = read_runs(record_file(course, with_gpu));
    runs_.insert(runs_.end(), runs.begin(), runs.end());
  }
  sort_by_start(runs_);
}

std::vector<Evidence> History::evidence(const Lesson& lesson,
                                        std::optional<Backend> backend) const {
  const std::string fingerprint = fingerprint_of(course_, lesson);
  std::vector<Evidence> found;
  for (const Record& run : runs_) {
    const auto entry = run.lessons.find(lesson.id);
    if (entry != run.lessons.end() && entry->second.backends.count(name_of(backend)) > 0) {
      found.insert(found.begin(), {&run, &entry->second.backends.at(name_of(backend)),
                                   entry->second.fingerprint == fingerprint});
    }
  }
  return found;
}

void History::add(Record run) {
  const auto is_this_run = [&](const Record& other) {
    return are_alike(other, run) && other.started == run.started;
  };
  if (std::any_of(runs_.begin(), runs_.end(), is_this_run)) {
    return;
  }
  runs_.push_back(std::move(run));
  sort_by_start(runs_);

  for (auto older = runs_.begin(); older != runs_.end(); ++older) {
    for (auto newer = older + 1; newer != runs_.end(); ++newer) {
      if (are_alike(*older, *newer)) {
        drop_replaced_proofs(*older, *newer);
        drop_replaced_tests(*older, *newer);
      }
    }
    drop_empty_and_unknown_lessons(course_, *older);
  }
  const auto is_empty = [](const Record& one) {
    return one.lessons.empty() && one.other_tests.empty();
  };
  runs_.erase(std::remove_if(runs_.begin(), runs_.end(), is_empty), runs_.end());
}

void History::write() const {
  for (const bool with_gpu : {true, false}) {
    nlohmann::json runs = nlohmann::json::array();
    for (const Record& run : runs_) {
      if (run.machine.card.empty() != with_gpu) {
        runs.push_back(run);
      }
    }
    const auto on_bad_text = nlohmann::json::error_handler_t::replace;
    write_file_if_changed(record_file(course_, with_gpu),
                          runs.dump(1, ' ', false, on_bad_text) + "\n");
  }
}

}  // namespace pitfalls::site
