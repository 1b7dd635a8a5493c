#include "site/record.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "runner/system/error.hpp"
#include "runner/system/text.hpp"
#include "sample_course.hpp"
#include "site/outputs.hpp"
#include "site/pages.hpp"
#include "site/verified.hpp"

namespace pitfalls::site {
namespace {

// A run of all the tests of one lesson on one back end, on a day in March.
TestRun run_of(const std::string& lesson_on_backend, int day = 1) {
  const std::string name = lesson_on_backend + ".";
  return {
      fmt::format("2026-03-{:02}T10:00:00", day),
      {{name + "lesson", Status::passed, "failed on Card, seed 1\nin \"c\":\nat /a/b/sum.cu:3\n"},
       {name + "solution", Status::passed, "passed on Card, seed 1\nnot checked: no tool\n"},
       {name + "program", Status::passed,
        "=== lesson program\n0\n=== end\n=== solution program\n7\n=== end\n"},
       {name + "wrong.guess", Status::passed, "failed on Card, seed 1\nin \"c\":\nNo.\n"}}};
}

TestRun repeats_of(const std::string& lesson_on_backend, int day) {
  TestRun run = run_of(lesson_on_backend, day);
  run.tests.erase(run.tests.begin() + 2);
  for (TestResult& test : run.tests) {
    test.output += "passed on Card, seed 2\n";
  }
  return run;
}

// Records runs as `make record` does, through the files, and reads the page.
class Recorder : public SampleCourse {
 public:
  Record record(const TestRun& run, const std::string& card = "T4",
                RunKind kind = RunKind::tests) const {
    std::vector<std::string> suite = {"runner"};
    for (const char* proof : {"sum.cpu", "sum.cuda", "race.cuda"}) {
      for (const TestResult& test : run_of(proof).tests) {
        suite.push_back(test.name);
      }
    }
    Record made = record_of(course, run, kind, suite);
    made.machine = {card, "580", "13.0", "GNU 12"};
    return made;
  }

  void add(const Record& made) const {
    History history(course);
    history.add(made);
    history.write();
  }

  // The lesson's cells, with | between them.
  std::string row(const std::string& id) const {
    return between(verified_page(course, History(course)), id + "/README.md) | ", " |\n");
  }

  std::size_t runs() const { return History(course).runs().size(); }
  Outputs outputs() const { return gather_outputs(course, History(course), {}); }
};

std::string proved_in(int run) {
  return fmt::format("proved on Card; 1 wrong, 0 right (run {})", run);
}

TEST_CASE("ctest's results are read, and a program that was never built is a failure") {
  const TestRun run = parse_junit(R"(<testsuite timestamp="2026-03-01T10:00:00">
    <testcase name="a" classname="a" status="run"><system-out>&amp;lt; &gt; 1</system-out></testcase>
    <testcase name="b" status="fail"><failure/><system-out> status="run"</system-out></testcase>
    <testcase name="c" status="notrun"><skipped message="SKIP_RETURN_CODE=77"/></testcase>
    <testcase name="d" status="notrun"><skipped message="Unable to find executable"/></testcase>
    </testsuite>)");
  REQUIRE(run.tests.size() == 4);
  CHECK(run.started == "2026-03-01T10:00:00");
  CHECK(run.tests[0].output == "&lt; > 1");
  CHECK(run.tests[0].status == Status::passed);
  CHECK(run.tests[1].status == Status::failed);
  CHECK(run.tests[2].status == Status::skipped);
  CHECK(run.tests[3].status == Status::failed);
}

TEST_CASE("results that are empty or cut short are refused") {
  CHECK_THROWS_AS(parse_junit("<testsuite></testsuite>"), Error);
  CHECK_THROWS_AS(parse_junit(R"(<testcase name="a" status="run"></testcase><testc)"), Error);
}

TEST_CASE_FIXTURE(Recorder, "a record keeps outputs, verdicts and gaps, and no paths") {
  TestRun run = run_of("sum.cuda");
  run.tests.push_back({"race.not_checked_here", Status::skipped, "Not checked here: no GPU\n"});
  const Record made = record(run);
  const Proof& proof = made.lessons.at("sum").backends.at("cuda");
  CHECK(proof.outputs.at("lesson") == "0");
  CHECK(proof.outputs.at("solution") == "7");
  CHECK(proof.verdicts.at("lesson") == "in \"c\":\nat sum.cu:3");
  CHECK(made.tally.passed == 4);
  CHECK(made.tally.left_out == 9);
  CHECK(made.tally.why_skipped.count("no GPU") == 1);
  CHECK(made.tally.parts_not_checked.count("no tool") == 1);
  CHECK(without_paths("3 / 4 GB/s, https://a.org/b/c") == "3 / 4 GB/s, https://a.org/b/c");
}

TEST_CASE_FIXTURE(Recorder, "runs of different lessons and on different cards add up") {
  add(record(run_of("sum.cuda", 1)));
  CHECK(row("race") == "not checked | not checked");
  add(record(run_of("race.cuda", 2)));
  add(record(run_of("sum.cuda", 3), "A100"));
  add(record(run_of("sum.cpu", 4), ""));
  CHECK(contains(verified_page(course, History(course)), "| Lesson | A100 | T4 | No GPU |"));
  CHECK(row("sum") == proved_in(3) + " | " + proved_in(1) + " | " + proved_in(4));
  CHECK(row("race") == "not checked | " + proved_in(2) + " | not checked");
}

TEST_CASE_FIXTURE(Recorder, "a lesson's newest run counts, in whatever order they are recorded") {
  TestRun failed = run_of("sum.cuda", 2);
  failed.tests[3].status = Status::failed;
  add(record(failed));
  add(record(run_of("sum.cuda", 1)));
  CHECK(row("sum") == "**not proved** in run 1 | not checked");
  add(record(run_of("sum.cuda", 3)));
  CHECK(row("sum") == proved_in(1) + " | not checked");
  CHECK(runs() == 1);
}

TEST_CASE_FIXTURE(Recorder,
                  "a run of some of a lesson's tests verifies nothing, and erases nothing") {
  const auto part = [](int day) {
    TestRun run = run_of("sum.cuda", day);
    run.tests.pop_back();
    return run;
  };
  add(record(part(1)));
  CHECK(runs() == 0);

  add(record(run_of("sum.cuda", 2)));
  add(record(part(3)));
  CHECK(row("sum") == proved_in(1) + " | not checked");

  SUBCASE("nor after an edit") {
    write("tests/lessons/01_t/sum/check.cpp", "// Edited.\n");
    add(record(part(4)));
    CHECK(starts_with(row("sum"), "**not verified**"));
  }
  SUBCASE("but its failure counts, until a whole run passes") {
    TestRun failed = part(4);
    failed.tests[1].status = Status::failed;
    add(record(failed));
    add(record(part(5)));
    CHECK(row("sum") == "**not proved** in run 2 | not checked");
    add(record(run_of("sum.cuda", 6)));
    CHECK(row("sum") == proved_in(1) + " | not checked");
  }
}

TEST_CASE_FIXTURE(Recorder, "results that an earlier configuration left behind verify nothing") {
  CHECK(
      record_of(course, run_of("sum.cuda"), RunKind::tests, {"race.cuda.lesson"}).lessons.empty());
}

TEST_CASE_FIXTURE(Recorder, "what was skipped is not proved, and erases nothing") {
  add(record(run_of("sum.cuda", 1)));
  for (const char* proof : {"sum.cuda", "race.cuda"}) {
    TestRun run = run_of(proof, 2);
    run.tests[0].status = Status::skipped;
    add(record(run));
  }
  CHECK(row("sum") == proved_in(1) + " | not checked");
  CHECK(row("race") == "not checked | not checked");
}

TEST_CASE_FIXTURE(Recorder, "repeats are recorded apart, and outlast a run that has none") {
  TestRun repeats = repeats_of("sum.cuda", 1);
  SUBCASE("their seeds") {
    add(record(repeats, "T4", RunKind::repeats));
    CHECK(row("sum") == "not checked | not checked");
    add(record(run_of("sum.cuda", 2)));
    CHECK(row("sum") == proved_in(2) + "; 2 seeds (run 1) | not checked");

    write("lessons/01_t/sum/sum.cu", "// Edited.\n");
    add(record(run_of("sum.cuda", 3)));
    CHECK(row("sum") == proved_in(2) + " | not checked");
  }
  SUBCASE("their failure") {
    repeats.tests[0].status = Status::failed;
    add(record(repeats, "T4", RunKind::repeats));
    add(record(run_of("sum.cuda", 2)));
    CHECK(row("sum") == "**not proved** in run 1 | not checked");
  }
}

// If ctest cuts a long output short, the verdicts of the last seeds go with it.
TEST_CASE("the course's own page counts all 20 seeds of each repeated lesson") {
  const Course course(PITFALLS_SOURCE_DIR);
  const std::string page = verified_page(course, History(course));
  REQUIRE(contains(page, "; 20 seeds (run "));
  for (const std::string& row : lines_of(replaced(page, "; 20 seeds (run ", ""))) {
    CHECK_MESSAGE(!contains(row, " seeds (run "), row);
  }
}

TEST_CASE_FIXTURE(Recorder, "a run of other tests stays until they are run again, or are gone") {
  add(record({"2026-03-01", {{"runner", Status::failed, ""}, {"retired", Status::passed, ""}}}));
  add(record({"2026-03-02", {{"runner", Status::passed, ""}}}));
  CHECK(runs() == 2);
  Record whole = record({"2026-03-03", {{"runner", Status::passed, ""}}});
  whole.is_whole_suite = true;
  add(whole);
  CHECK(runs() == 1);
}

TEST_CASE("a change to anything that a lesson's tests are built from makes it not verified") {
  for (const char* file :
       {"lessons/01_t/sum/sum.cu", "lessons/01_t/sum/sum.hpp", "lessons/01_t/sum/main.cpp",
        "solutions/01_t/sum/sum.cu", "tests/lessons/01_t/sum/check.cpp",
        "tests/lessons/01_t/sum/wrong/guess.patch", "tests/lessons/01_t/sum/right/new.patch"}) {
    CAPTURE(file);
    const Recorder recorder;
    const TestRun run = run_of("sum.cuda", 1);
    recorder.add(recorder.record(run));
    recorder.add(recorder.record(run_of("race.cuda", 2)));
    recorder.write(file, "// Edited.\n");
    recorder.add(recorder.record(run));  // the same results, recorded again
    CHECK(recorder.row("sum") == "**not verified**: changed since run 1 | not checked");
    CHECK(recorder.row("race") == proved_in(2) + " | not checked");
    CHECK(contains(recorder.outputs()["sum"][0].caption, "Not verified"));
  }
}

TEST_CASE_FIXTURE(Recorder, "the site's copy of the page is made from the lessons as they are") {
  add(record(run_of("sum.cuda")));
  write(verified_file, verified_page(course, History(course)));
  write("tests/lessons/01_t/sum/check.cpp", "// Edited.\n");
  Reader reader{course, [](const std::string& text) { return text; }};
  CHECK(contains(file_page(reader, verified_file).html, "changed since run 1"));
}

TEST_CASE_FIXTURE(Recorder, "a GPU's output names the card, and is of a current run if any is") {
  add(record(run_of("sum.cuda", 1)));
  const std::string original = read_text(course.root() / "lessons/01_t/sum/main.cpp");
  write("lessons/01_t/sum/main.cpp", "// Edited.\n");
  add(record(run_of("sum.cuda", 2), "A100"));
  CHECK(outputs()["sum"][0].caption == "On A100 with CUDA 13.0, recorded on 2026-03-02");
  write("lessons/01_t/sum/main.cpp", original);
  CHECK(outputs()["sum"][0].caption == "On T4 with CUDA 13.0, recorded on 2026-03-01");
  CHECK(outputs()["race"][0].proof.outputs.empty());
}

TEST_CASE_FIXTURE(Recorder,
                  "the CPU's output is taken from a record only while the lesson is unchanged") {
  add(record(run_of("sum.cpu"), ""));
  CHECK(outputs()["sum"][1].proof.outputs.at("lesson") == "0");
  write("solutions/01_t/sum/sum.cu", "// Edited.\n");
  CHECK(outputs()["sum"][1].proof.outputs.empty());
}

}  // namespace
}  // namespace pitfalls::site
