#pragma once

#include <string>

#include "site/history.hpp"

namespace pitfalls::site {

inline constexpr const char* verified_file = "docs/verified.md";

/// The text of that file, for the lessons as they are now.
std::string verified_page(const Course& course, const History& history);

}  // namespace pitfalls::site
