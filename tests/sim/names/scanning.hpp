// Finds names in the text of C++ headers, without parsing them.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace pitfalls {

using Names = std::set<std::string>;

/// Every word outside comments and strings.
Names identifiers_in(std::string_view code);

/// The functions that one of the toolkit's headers declares for the host or the device.
Names cuda_functions_in(std::string_view header);

}  // namespace pitfalls
