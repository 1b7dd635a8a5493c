// Checks of one text's translation.
#pragma once

#include <doctest/doctest.h>

#include <initializer_list>
#include <string>

#include "translated.hpp"

namespace pitfalls_sim::translate {

inline void check_becomes(const std::string& text, const std::string& expected) {
  CAPTURE(text);
  CHECK(translated(text) == expected);
}

inline void check_unchanged(std::initializer_list<const char*> texts) {
  for (const char* text : texts) {
    check_becomes(text, text);
  }
}

}  // namespace pitfalls_sim::translate
