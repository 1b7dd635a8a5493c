// The recorded runs, as kept in docs/recorded/. Each keeps only what no later run has replaced.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "site/record.hpp"

namespace pitfalls::site {

/// What one run showed of one lesson on one back end.
struct Evidence {
  const Record* run;
  const Proof* proof;
  bool is_current;  ///< the lesson has not changed since
};

class History {
 public:
  /// Reads the course's records. @throws Error
  explicit History(const Course& course);

  /// Oldest first.
  const std::vector<Record>& runs() const { return runs_; }

  /// Newest first.
  std::vector<Evidence> evidence(const Lesson& lesson, std::optional<Backend> backend) const;

  /// A run replaces, on its own card, what it ran again. One that is here already changes nothing.
  void add(Record run);

  /// Writes gpu.json, with the runs of every card, and cpu.json.
  void write() const;

 private:
  const Course& course_;
  std::vector<Record> runs_;
};

}  // namespace pitfalls::site
