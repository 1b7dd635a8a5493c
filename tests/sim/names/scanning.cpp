#include "scanning.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "runner/system/text.hpp"

namespace pitfalls {
namespace {

using Tokens = std::vector<std::string_view>;

bool is_in_word(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

// The length up to and with `end`, which a backslash hides.
std::size_t length_through(std::string_view code, std::string_view end) {
  std::size_t at = 1;
  while (at < code.size() && !starts_with(code.substr(at), end)) {
    at += code[at] == '\\' ? 2 : 1;
  }
  return std::min(at + end.size(), code.size());
}

std::size_t length_of_token(std::string_view code, bool whole_directives) {
  if (starts_with(code, "/*")) {
    return std::min(code.find("*/"), code.size() - 2) + 2;
  }
  if (starts_with(code, "//") || (whole_directives && code[0] == '#')) {
    return length_through(code, "\n");
  }
  if (code[0] == '"' || code[0] == '\'') {
    return length_through(code, code.substr(0, 1));
  }
  const auto word = std::find_if_not(code.begin(), code.end(), is_in_word) - code.begin();
  return std::max<std::size_t>(word, 1);
}

// Words and single signs. Comments and literals are dropped, and directives if that is asked.
Tokens tokens_of(std::string_view code, bool drops_directives) {
  Tokens tokens;
  while (!code.empty()) {
    const std::string_view token = code.substr(0, length_of_token(code, drops_directives));
    if (is_in_word(token[0]) || (token.size() == 1 && contains("(){};", token))) {
      tokens.push_back(token);
    }
    code.remove_prefix(token.size());
  }
  return tokens;
}

bool says_where_it_runs(std::string_view word) {
  return word == "__host__" || word == "__device__" || contains(word, "_DECL__");
}

// Not so a macro in capitals, or an attribute.
bool may_name_a_function(std::string_view word) {
  const bool is_macro =
      std::none_of(word.begin(), word.end(), [](char letter) { return std::islower(letter); });
  const bool is_attribute =
      word == "__declspec" || (word.size() > 2 && word.substr(word.size() - 2) == "__");
  return is_in_word(word[0]) && !is_macro && !is_attribute;
}

}  // namespace

Names identifiers_in(std::string_view code) {
  Names names;
  for (const std::string_view token : tokens_of(code, false)) {
    names.emplace(token);
  }
  return names;
}

Names cuda_functions_in(std::string_view header) {
  const Tokens tokens = tokens_of(header, true);
  Names names;
  bool awaits_name = false;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (says_where_it_runs(tokens[i])) {
      awaits_name = true;
    } else if (tokens[i] == "operator" || contains("{};", tokens[i])) {
      awaits_name = false;
    } else if (awaits_name && tokens[i + 1] == "(" && may_name_a_function(tokens[i])) {
      names.emplace(tokens[i]);
      awaits_name = false;
    }
  }
  return names;
}

}  // namespace pitfalls
