#include <doctest/doctest.h>

#include "runner/judge/compile_log.hpp"
#include "runner/judge/sanitizer.hpp"
#include "runner/system/text.hpp"

using namespace pitfalls;

namespace {

// Shell scripts stand in for a check and for compute-sanitizer.
class Stage {
 public:
  Stage() { write_file(source(), "one();\ntwo();\n"); }

  fs::path source() const { return folder_.path() / "lesson.cu"; }

  Trial check_reporting(const std::string& entries, int status = 0) const {
    return {script("check", "printf '" + replaced(entries, "|", "\\000") +
                                "' >\"$PITFALLS_REPORT\"; exit " + std::to_string(status)),
            Backend::cuda};
  }

  Verdict sanitized(const std::string& log) const {
    const Trial trial = check_reporting("gpu|card|case|c|finished||");
    const fs::path tool = script("sanitizer", "echo '" + log + "' >\"$4\"; shift 10; exec \"$@\"");
    return with_sanitizer(judge(trial), trial, {tool, "memcheck", source()});
  }

 private:
  fs::path script(const std::string& name, const std::string& body) const {
    fs::path path = folder_.path() / name;
    write_file(path, "#!/bin/sh\n" + body + "\n");
    fs::permissions(path, fs::perms::owner_all);
    return path;
  }

  TemporaryFolder folder_;
};

}  // namespace

TEST_CASE("only a finished run with no failure and nothing missing is a pass") {
  const Stage stage;
  const auto outcome = [&](const std::string& entries, int status = 0) {
    return name_of(judge(stage.check_reporting(entries, status)).outcome);
  };
  CHECK(outcome("gpu|card|case|c|finished||") == "passed");
  CHECK(outcome("gpu|card|case|c|finished||", 1) == "failed");
  CHECK(outcome("gpu|card|case|c|") == "failed");
  CHECK(outcome("gpu|card|finished||") == "failed");
  CHECK(outcome("unavailable|no device|", 77) == "not_checked");
  CHECK(outcome("gpu|card|case|c|unavailable|no CUPTI|finished||") == "not_checked");
  CHECK(outcome("gpu|card|case|c|unavailable|no CUPTI|failure|wrong|finished||") == "failed");
}

TEST_CASE("the sanitizer's finding is shown at the student's line, and its absence is said") {
  const Stage stage;
  const Verdict clean =
      stage.sanitized("========= COMPUTE-SANITIZER\n========= ERROR SUMMARY: 0 errors");
  CHECK(clean.outcome == Outcome::passed);
  CHECK(clean.unchecked.empty());

  const Verdict found = stage.sanitized(
      "========= COMPUTE-SANITIZER\n========= Invalid __global__ write of size 4 bytes\n"
      "=========     at f()+0x70 in lesson.cu:2\n=========     by thread (0,0,0) in block (0,0,0)");
  CHECK(found.failing_case == "memcheck");
  CHECK(contains(found.message, "lesson.cu:2:  two();"));

  CHECK(stage.sanitized("========= Error: Device not supported").unchecked.size() == 1);
  CHECK(with_sanitizer(clean, {}, {"", "memcheck", stage.source()}).unchecked.size() == 1);
}

TEST_CASE("nvcc's errors are placed in the student's file") {
  const Stage stage;
  CHECK(first_compile_error("/a/lesson.cu(1): error: no such thing\n", stage.source()) ==
        "lesson.cu:1:  one();\nerror: no such thing");
  CHECK(
      first_compile_error("/cub/x.cuh(90): error: no match\n  instantiation of \"f\" at line 7 of "
                          "/cub/y.cuh\n  instantiation of \"g\" at line 2 of /a/lesson.cu\n",
                          stage.source()) == "lesson.cu:2:  two();\nerror: no match");
}
