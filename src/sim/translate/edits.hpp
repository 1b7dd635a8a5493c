// Changes to a text, gathered from all passes and made at once.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "sim/translate/tokens.hpp"

namespace pitfalls_sim::translate {

/// No edit removes a newline or a comment. Of two that replace one token, the first counts.
class Edits {
 public:
  explicit Edits(std::string_view text) : text_(text) {}

  void insert_before(const Token& token, const std::string& text);
  void insert_after(const Token& token, const std::string& text);
  void insert_at(std::size_t offset, const std::string& text);
  void replace(const Token& token, const std::string& text);

  /// Takes the blanks after the token too.
  void erase(const Token& token);
  void erase(const Tokens& tokens, Range range);

  /// Puts `text` in the place of the range's first token, and erases the others.
  void replace(const Tokens& tokens, Range range, const std::string& text);

  std::string apply() const;

 private:
  /// All that happens at one offset, in the order of the output.
  struct Change {
    std::string after_previous_token;
    std::string before_next_token;
    std::string replacement;
    std::size_t removed = 0;
  };

  void replace_bytes(std::size_t begin, std::size_t end, const std::string& text);

  std::string_view text_;
  std::map<std::size_t, Change> changes_;
};

}  // namespace pitfalls_sim::translate
