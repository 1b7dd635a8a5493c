#include "site/record.hpp"

#include <doctest/doctest.h>

#include "runner/system/error.hpp"
#include "runner/system/text.hpp"
#include "sample_course.hpp"
#include "site/outputs.hpp"
#include "site/verified.hpp"

namespace pitfalls::site {
namespace {

TestRun run_of_sum(const std::string& backend) {
  const std::string name = "sum." + backend + ".";
  return {
      "2026-03-01",
      {{name + "lesson", Status::passed, "failed on Card, seed 1\nin \"c\":\nat /a/b/sum.cu:3\n"},
       {name + "solution", Status::passed, "passed on Card, seed 1\nnot checked: no tool\n"},
       {name + "program", Status::passed,
        "=== lesson program\n0\n=== end\n=== solution program\n7\n=== end\n"},
       {"race.not_checked_here", Status::skipped, "Not checked here: it needs a GPU\n"}}};
}

TEST_CASE("ctest's results are read, and a program that was never built is a failure") {
  const TestRun run = parse_junit(R"(<testsuite timestamp="2026-03-01T10:00:00">
    <testcase name="a" classname="a" status="run"><system-out>&amp;lt; &gt; 1</system-out></testcase>
    <testcase name="b" status="fail"><failure/><system-out> status="run"</system-out></testcase>
    <testcase name="c" status="notrun"><skipped message="SKIP_RETURN_CODE=77"/></testcase>
    <testcase name="d" status="notrun"><skipped message="Unable to find executable"/></testcase>
    </testsuite>)");
  REQUIRE(run.tests.size() == 4);
  CHECK(run.date == "2026-03-01");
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

TEST_CASE("a record keeps outputs, verdicts and gaps, and no paths") {
  const SampleCourse sample;
  const Record record = record_of(sample.course, run_of_sum("cuda"), {});
  const Proof* proof = record.proof(sample.course.lesson("sum"), Backend::cuda);
  REQUIRE(proof != nullptr);
  CHECK(proof->outputs.at("lesson") == "0");
  CHECK(proof->outputs.at("solution") == "7");
  CHECK(proof->verdicts.at("lesson") == "in \"c\":\nat sum.cu:3");
  CHECK(record.tests.passed == 3);
  CHECK(record.tests.why_skipped.count("it needs a GPU") == 1);
  CHECK(record.tests.parts_not_checked.count("no tool") == 1);
  CHECK(without_paths("3 / 4 GB/s, https://a.org/b/c") == "3 / 4 GB/s, https://a.org/b/c");
}

TEST_CASE("a lesson is called proved only if none of its tests failed or was left out") {
  const SampleCourse sample;
  TestRun run = run_of_sum("cuda");
  const auto page = [&](const TestRun& repeats = {}) {
    return verified_page(sample.course, {record_of(sample.course, run, repeats), {}});
  };
  CHECK(contains(page(), "sum/README.md) | proved on Card; 0 wrong, 0 right | not checked |"));
  CHECK(contains(page(), "race/README.md) | not checked | not checked |"));

  TestRun repeats{
      "2026-03-01",
      {{"sum.cuda.solution", Status::passed, "passed on Card, seed 1\npassed on Card, seed 2\n"}}};
  CHECK(contains(page(repeats), "; 2 seeds |"));
  repeats.tests.push_back({"sum.cuda.lesson", Status::failed, ""});
  CHECK(contains(page(repeats), "sum/README.md) | **not proved** |"));

  run.tests[0].status = Status::skipped;
  CHECK(contains(page(), "sum/README.md) | not checked |"));
  run.tests.push_back({"sum.cuda.wrong.guess", Status::failed, ""});
  CHECK(contains(page(), "sum/README.md) | **not proved** |"));
}

TEST_CASE("a GPU's output names the card, and says when the lesson has changed since") {
  const SampleCourse sample;
  Record record = record_of(sample.course, run_of_sum("cuda"), {});
  record.machine = {"NVIDIA T4", "580", "13.0", "GNU 12"};
  CHECK(write_record(sample.course, record).filename() == "gpu.json");
  const auto outputs = [&] {
    return gather_outputs(sample.course, read_records(sample.course), {});
  };

  CHECK(outputs()["sum"][0].caption == "On NVIDIA T4 with CUDA 13.0, recorded on 2026-03-01");
  CHECK(outputs()["race"][0].proof.outputs.empty());
  sample.write("lessons/01_t/sum/main.cpp", "// Edited.\n");
  CHECK(contains(outputs()["sum"][0].caption, "before the lesson's last edit"));
}

TEST_CASE("the CPU's output is taken from a record only while the lesson is unchanged") {
  const SampleCourse sample;
  write_record(sample.course, record_of(sample.course, run_of_sum("cpu"), {}));
  const auto on_cpu = [&] {
    return gather_outputs(sample.course, read_records(sample.course), {})["sum"][1].proof.outputs;
  };
  CHECK(on_cpu().at("lesson") == "0");
  sample.write("solutions/01_t/sum/sum.cu", "// Edited.\n");
  CHECK(on_cpu().empty());
}

}  // namespace
}  // namespace pitfalls::site
