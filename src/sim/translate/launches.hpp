// Kernel launches.
#pragma once

#include "sim/translate/edits.hpp"
#include "sim/translate/tokens.hpp"

namespace pitfalls_sim::translate {

/// `k<<<config>>>(arguments)` becomes `PITFALLS_SIM_LAUNCH(k)(config)(arguments)`. Where the
/// preprocessor supplies the callee, the chevrons become `<< PITFALLS_SIM_CHEVRONS(config)`.
void rewrite_launches(const Tokens& code, Edits& edits);

}  // namespace pitfalls_sim::translate
