#include "symptom.hpp"

#include <regex>
#include <set>
#include <utility>
#include <vector>

#include "runner/system/text.hpp"

namespace pitfalls {
namespace {

// With the spaces that pad the number to its column.
const std::regex& time_pattern() {
  static const std::regex pattern(
      R"( *-?\b\d[\d.,]*(e[-+]?\d+)? ?([num]?s|(nano|micro|milli)?seconds|[KMGT]B/s|% of the copy)\b)");
  return pattern;
}

// The lines with no time, in order, and the others with their times taken out.
auto steady_parts(const std::string& output) {
  std::pair<std::vector<std::string>, std::multiset<std::string>> parts;
  for (const std::string& line : lines_of(output)) {
    if (shows_time(line)) {
      parts.second.insert(std::regex_replace(line, time_pattern(), ""));
    } else {
      parts.first.push_back(line);
    }
  }
  return parts;
}

}  // namespace

bool shows_time(const std::string& output) {
  return std::regex_search(output, time_pattern());
}

bool differ_apart_from_times(const std::string& first, const std::string& second) {
  return steady_parts(first) != steady_parts(second);
}

}  // namespace pitfalls
