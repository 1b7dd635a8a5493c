// #include lines.
#pragma once

#include <map>
#include <string>

#include "sim/translate/edits.hpp"
#include "sim/translate/source.hpp"

namespace pitfalls_sim::translate {

/// From a header as a file spells it, with its quotes or angles, to the path of its translation.
using HeaderCopies = std::map<std::string, std::string>;

/// The header that `directive` includes, with its quotes or angles; empty for other directives.
std::string included_header(const Directive& directive);

std::string without_delimiters(const std::string& header);

/// Points the user's own headers at their copies, and makes an `#error` of those that are missing.
void rewrite_includes(const Source& source, const HeaderCopies& copies, Edits& edits);

}  // namespace pitfalls_sim::translate
