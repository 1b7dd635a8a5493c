#include "sim/translate/includes.hpp"

#include "sim/translate/missing_headers.hpp"

namespace pitfalls_sim::translate {
namespace {

constexpr Index header_position = 2;

}  // namespace

std::string included_header(const Directive& directive) {
  if (directive.tokens[header_position].kind != TokenKind::header_name) {
    return {};
  }
  return directive.tokens.spelling({header_position, header_position + 1});
}

std::string without_delimiters(const std::string& header) {
  return header.substr(1, header.size() - 2);
}

void rewrite_includes(const Source& source, const HeaderCopies& copies, Edits& edits) {
  for (const Directive& directive : source.directives) {
    const std::string header = included_header(directive);
    if (header.empty()) {
      continue;
    }
    if (const auto copy = copies.find(header); copy != copies.end()) {
      edits.replace(directive.tokens[header_position], '"' + copy->second + '"');
    } else if (const auto what = missing_feature_of(without_delimiters(header)); !what.empty()) {
      edits.replace(directive.tokens, {0, directive.tokens.size()},
                    "#error not simulated: " + what);
    }
  }
}

}  // namespace pitfalls_sim::translate
