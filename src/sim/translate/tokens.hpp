// Tokens, and sequences of them whose brackets are paired.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace pitfalls_sim::translate {

using Index = std::ptrdiff_t;
constexpr Index nowhere = -1;

/// The tokens from `begin` up to, but without, `end`.
struct Range {
  Index begin = 0;
  Index end = 0;

  bool empty() const { return begin >= end; }
};

enum class TokenKind { none, word, number, literal, header_name, punctuation, line_end };

/// Each `<` and `>` is a token of its own, as only its place tells a shift from a chevron.
struct Token {
  TokenKind kind = TokenKind::none;
  char initial = '\0';
  bool is_macro_parameter = false;
  std::string_view text;
  std::size_t begin = 0;  ///< Offsets in the file.
  std::size_t end = 0;
  int branch = 0;           ///< The same for all tokens that the same #if, #elif or #else governs.
  Index partner = nowhere;  ///< The other bracket of a pair.

  // Most comparisons end at the initial, which keeps an unoptimised build quick.
  bool is(const char* spelling) const { return initial == *spelling && text == spelling; }
  bool is_any(std::initializer_list<const char*> spellings) const;
};

/// A file's code, a directive or a macro's body. The pairing of `<` with `>` is a guess.
class Tokens {
 public:
  Tokens() = default;
  explicit Tokens(std::vector<Token> tokens);

  Index size() const { return size_; }

  /// Outside the sequence there are tokens of kind `none`, so that looking around is always safe.
  const Token& operator[](Index at) const;

  /// The index after the token at `at`, or after the whole group if it opens one.
  Index after(Index at) const;

  /// Whether the token at `at` is `bracket`, and has a partner.
  bool paired(Index at, const char* bracket) const;

  /// Whether the sequence, a statement or a group ends at `at`. A walk forwards that stops there
  /// never leaves its own group, so walks in nested groups add up to linear time.
  bool ends_at(Index at) const;

  /// The text of `range` on one line, without comments.
  std::string spelling(Range range) const;

 private:
  std::vector<Token> tokens_;
  Index size_ = 0;
};

}  // namespace pitfalls_sim::translate
