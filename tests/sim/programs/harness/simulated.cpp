#include <algorithm>
#include <sstream>

#include "claims.hpp"
#include "runner/system/error.hpp"
#include "runner/system/text.hpp"
#include "sim/include/simulator/finding.hpp"

namespace pitfalls {
namespace {

using pitfalls_sim::Place;
using Findings = std::vector<pitfalls_sim::Finding>;

constexpr int seeds[] = {1, 2, 3};
constexpr int status_of_not_simulated = 77;
constexpr int status_of_never_ends = 1;

struct Simulation {
  Run run;
  std::string encoded_findings;
};

Simulation simulate(const Program& program, int seed) {
  const TemporaryFolder scratch;
  const fs::path file = scratch.path() / "findings";
  const Run run = run_to_its_end(
      {{program.executable.string()},
       {{"PITFALLS_SEED", std::to_string(seed)}, {"PITFALLS_FINDINGS", file.string()}}});
  return {run, fs::exists(file) ? read_bytes(file) : ""};
}

Findings findings_of(const Simulation& simulation) {
  Findings findings;
  std::istringstream records(simulation.encoded_findings);
  for (std::string record; std::getline(records, record, '\0');) {
    const auto finding = pitfalls_sim::decoded_finding(record);
    if (!finding) {
      throw Error("a finding is damaged:\n{}", record);
    }
    findings.push_back(*finding);
  }
  return findings;
}

std::string messages_of(const Findings& findings) {
  std::string messages;
  for (const auto& finding : findings) {
    messages += finding.message + "\n";
  }
  return messages;
}

// The findings of the folder's kind. @throws Error for one of a kind that is not allowed.
Findings own_findings(const Program& program, const Findings& findings) {
  Findings own;
  for (const auto& finding : findings) {
    const std::string kind = pitfalls_sim::name_of(finding.kind);
    if (kind == program.folder) {
      own.push_back(finding);
    } else if (std::count(program.also_finds.begin(), program.also_finds.end(), kind) == 0) {
      throw Error("an unexpected finding of the kind {}:\n{}", kind, finding.message);
    }
  }
  return own;
}

void require_words(const Program& program, const std::string& text) {
  for (const std::string& words : program.says) {
    if (!contains(text, words)) {
      throw Error("\"{}\" is not said in:\n{}", words, text);
    }
  }
}

bool is_marked(const Program& program, const Place& place) {
  return fs::path(place.file).filename() == program.source.filename() &&
         program.marked_lines.count(place.line) != 0;
}

void require_marked_places(const Program& program, const Findings& findings) {
  std::set<unsigned> unnamed = program.marked_lines;
  for (const auto& finding : findings) {
    if (finding.places.empty() || !is_marked(program, finding.places.front())) {
      throw Error("the first place of this finding is not marked:\n{}", finding.message);
    }
    for (const Place& place : finding.places) {
      if (is_marked(program, place)) {
        unnamed.erase(place.line);
      }
    }
  }
  if (!unnamed.empty()) {
    throw Error("no {} finding names line {}\n{}", program.folder, *unnamed.begin(),
                messages_of(findings));
  }
}

bool names_marked_line(const Program& program, const std::string& text) {
  const std::string file = program.source.filename().string() + ":";
  for (std::size_t at = text.find(file); at != std::string::npos; at = text.find(file, at + 1)) {
    const auto line = static_cast<unsigned>(std::strtoul(&text[at + file.size()], nullptr, 10));
    if (program.marked_lines.count(line) != 0) {
      return true;
    }
  }
  return false;
}

void require_stop(const Program& program, const Run& run, int status) {
  require_status(run, status);
  require_words(program, run.all_output());
  if (!names_marked_line(program, run.all_output())) {
    throw Error("no marked line is named in:\n{}", run.all_output());
  }
}

void require_outcome(const Program& program, const Simulation& simulation) {
  const Findings findings = own_findings(program, findings_of(simulation));
  if (program.is_clean()) {
    require_expected_output(program, simulation.run);
  } else if (program.folder == "not_simulated") {
    require_stop(program, simulation.run, status_of_not_simulated);
  } else if (program.folder == "never_ends") {
    require_stop(program, simulation.run, status_of_never_ends);
  } else if (findings.empty()) {
    throw Error("there is no {} finding\n{}", program.folder, simulation.run.all_output());
  } else {
    require_marked_places(program, findings);
    require_words(program, messages_of(findings));
  }
}

void require_same_findings(const Simulation& first, const Simulation& second) {
  if (first.encoded_findings != second.encoded_findings) {
    throw Error("the same seed gives other findings. First:\n{}\nThen:\n{}",
                printable(first.encoded_findings), printable(second.encoded_findings));
  }
}

}  // namespace

void prove_simulated(const Program& program) {
  for (const int seed : seeds) {
    fmt::print("PITFALLS_SEED={}\n", seed);
    const Simulation simulation = simulate(program, seed);
    require_outcome(program, simulation);
    if (seed == seeds[0]) {
      require_same_findings(simulation, simulate(program, seed));
      fmt::print("{}", messages_of(findings_of(simulation)));
    }
  }
}

}  // namespace pitfalls
