#include "check/backend.hpp"

namespace check::backend {

// The journal knows of commands, and not of the objects that the code holds.
Held held() {
  return {};
}

}  // namespace check::backend
