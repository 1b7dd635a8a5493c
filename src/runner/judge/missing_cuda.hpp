// Tells real CUDA that the simulator lacks from a mistake, when a file does not compile for it.
#pragma once

#include <optional>
#include <string>

namespace pitfalls {

/// What the simulator lacks, if that is the cause of a compiler's complaint.
///
/// Either the simulator's headers say so, with "not simulated: WHAT", or the compiler does not
/// know a name that `missing_names` lists. That is the text of src/sim/missing_names.txt: a name
/// on each line, with `#` before a comment and `*` after a prefix.
std::optional<std::string> missing_cuda_in(const std::string& complaint,
                                           const std::string& missing_names);

}  // namespace pitfalls
