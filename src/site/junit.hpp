// Reads the file that `ctest --output-junit` writes.
#pragma once

#include <string>
#include <vector>

namespace pitfalls::site {

enum class Status { passed, failed, skipped };

struct TestResult {
  std::string name;
  Status status = Status::failed;
  std::string output;
};

struct TestRun {
  std::string started;  ///< as in 2026-03-01T10:00:00
  std::vector<TestResult> tests;
  std::string name = {};  ///< ctest's BuildName
};

/// @throws Error if the text is not a whole results file with at least one test
TestRun parse_junit(const std::string& xml);

}  // namespace pitfalls::site
