// A file as the passes see it: its directives, and the code around and inside them.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "sim/translate/tokens.hpp"

namespace pitfalls_sim::translate {

struct Directive {
  Tokens tokens;  ///< From the `#` on.
  int first_line = 0;
  int next_line = 0;    ///< The number of the line after it, or 0 if it has no newline.
  std::size_t end = 0;  ///< The offset after its newline.

  const Token& name() const { return tokens[1]; }
  bool opens_conditional() const { return name().is_any({"if", "ifdef", "ifndef"}); }
  bool continues_conditional() const {
    return name().is_any({"elif", "elifdef", "elifndef", "else"});
  }
  bool closes_conditional() const { return name().is("endif"); }
};

/// It refers to its text, which must outlive it.
struct Source {
  std::string_view text;
  std::vector<Directive> directives;
  std::vector<Tokens> code;  ///< The body of each macro, and then all that is in no directive.
};

Source read_source(std::string_view text);

}  // namespace pitfalls_sim::translate
