// What each lesson's program really prints: from a record, or from running it now.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "site/history.hpp"

namespace pitfalls::site {

/// One run of the lesson's program and the solution's, or the reason that there is none.
struct Shown {
  std::string caption;  ///< where and when, or the reason
  Proof proof;          ///< with no outputs if there is only a reason
};

/// The checkout's build, for the programs that no record has.
struct Build {
  std::string cmake;
  fs::path folder;
  std::set<std::string> runnable;  ///< the lessons that it can run without a GPU
};

/// For each lesson's id, its run on a GPU and then its run without one.
using Outputs = std::map<std::string, std::vector<Shown>>;

Outputs gather_outputs(const Course& course, const History& history, const Build& build);

}  // namespace pitfalls::site
