#include "site/junit.hpp"

#include "runner/system/error.hpp"
#include "runner/system/text.hpp"
#include "site/markup.hpp"

namespace pitfalls::site {
namespace {

Status status_of(const std::string& tags) {
  if (between(tags, " status=\"", "\"") == "run") {
    return Status::passed;
  }
  // ctest also calls a test skipped when its program was never built. That is a failure.
  return starts_with(between(tags, "<skipped message=\"", "\""), "SKIP_") ? Status::skipped
                                                                          : Status::failed;
}

}  // namespace

TestRun parse_junit(const std::string& xml) {
  TestRun run{between(xml, "timestamp=\"", "\""), {}, between(xml, "<testsuite name=\"", "\"")};
  for (const std::string& test : all_between(xml, "<testcase", "</testcase>")) {
    const std::string tags = test.substr(0, test.find("<system-out"));
    run.tests.push_back({xml_unescaped(between(tags, " name=\"", "\"")), status_of(tags),
                         xml_unescaped(between(test, "<system-out>", "</system-out>"))});
  }
  if (run.tests.empty() || !contains(xml, "</testsuite>")) {
    throw Error("it is not the whole of a ctest run's results");
  }
  return run;
}

}  // namespace pitfalls::site
