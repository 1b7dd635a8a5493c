// Reads the declarations of variables that have a space specifier, such as `__shared__`.
#pragma once

#include <vector>

#include "sim/translate/tokens.hpp"

namespace pitfalls_sim::translate {

struct Declarator {
  Range name;
  Range suffix;                 ///< Its bounds and attributes, from the name to the initialiser.
  Index initializer = nowhere;  ///< The `=` or the `{`.
};

struct Declaration {
  Range range;  ///< Without the `;`, which the last declaration of a macro may lack.
  std::vector<Index> qualifiers;
  std::vector<Index> attributes;  ///< Where those before the first name begin.
  std::vector<Declarator> declarators;

  /// No macro, parenthesis or word too many leaves a doubt that the names are of variables.
  bool is_plain = true;

  bool has(const Tokens& code, const char* qualifier) const;
};

/// Leaves out functions, templates, references, qualified names and all that it cannot read.
std::vector<Declaration> find_declarations(const Tokens& code);

}  // namespace pitfalls_sim::translate
