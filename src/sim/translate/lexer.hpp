// Cuts text into the preprocessor's tokens. It accepts any bytes.
#pragma once

#include <cstddef>
#include <string_view>

#include "sim/translate/tokens.hpp"

namespace pitfalls_sim::translate {

bool is_word_character(char c);

class Lexer {
 public:
  explicit Lexer(std::string_view text);

  /// Passes over blanks, comments and line splices. At the end of the text the kind is `none`.
  Token next();

  /// The same for the token after `#include`, where `<a//b.h>` and `"a\"` are whole names.
  Token next_header_name();

 private:
  bool at_end() const { return at_ >= size_; }
  char peek() const { return at_end() ? '\0' : text_[at_]; }
  char peek_second() const;
  std::size_t after_splices(std::size_t at) const;
  void take();
  bool take_if(char c);
  Token token_from(std::size_t begin, TokenKind kind) const;

  void skip_blanks_and_comments();
  void skip_block_comment();
  TokenKind take_token();
  TokenKind take_word_or_raw_string();
  bool take_raw_string();
  void take_number();
  void take_quoted();
  void take_punctuation();

  const char* text_;
  std::size_t size_;
  std::size_t at_;         ///< The next character, never the start of a splice.
  std::size_t taken_ = 0;  ///< The end of the last character taken, before any splice after it.
};

}  // namespace pitfalls_sim::translate
