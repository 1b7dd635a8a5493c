/// @file
/// For main(): the balance of what a test case takes from the device and gives back.
#pragma once

#include <functional>

namespace check {

/// Runs a test case, and runs it again while it leaves more held than there was before. Fails if
/// one kind of thing grows in each of three runs. A cache stops growing when the inputs repeat.
///
/// `run_case` returns false if the case has failed, which ends this too.
void expect_balance(const std::function<bool()>& run_case);

}  // namespace check
