// The little of C++'s grammar that several passes need.
#pragma once

#include "sim/translate/tokens.hpp"

namespace pitfalls_sim::translate {

bool is_fundamental_type(const Token& token);

/// A word in a declaration that is neither a type nor a name, such as `static` or `__device__`.
bool is_qualifier(const Token& token);

/// `__shared__`, `__global__` and the others that say where a thing lives.
bool is_space_specifier(const Token& token);

/// A word that is none of the above, and starts no statement.
bool is_name(const Token& token);

/// The index after the name at `at`, which in a macro may be pasted together with `##`.
Index after_name(const Tokens& tokens, Index at);

/// The index after the attribute at `at`, such as `alignas(8)`, or `at` if there is none.
Index after_attribute(const Tokens& tokens, Index at);

/// Whether `NAME(...)` is at `at`, with a name in capitals as macros have.
bool looks_like_macro_call(const Tokens& tokens, Index at);

/// Whether an operand ends at `at`. The `)` of `if (x)` ends none, and that of `f(x)` does.
bool ends_operand(const Tokens& tokens, Index at);

/// Where the declaration with a space specifier at `at` begins. Only its first such specifier gets
/// an answer and the others get `nowhere`, so that each declaration is read once.
Index declaration_begin(const Tokens& tokens, Index at);

}  // namespace pitfalls_sim::translate
