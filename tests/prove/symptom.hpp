// Whether two outputs of a program differ in a way that another run would repeat.
#pragma once

#include <string>

namespace pitfalls {

/// Whether the text has a time or a speed: a number with a unit such as ms or GB/s.
bool shows_time(const std::string& output);

/// Whether they differ in more than their times, and the order of the lines that have one.
bool differ_apart_from_times(const std::string& first, const std::string& second);

}  // namespace pitfalls
