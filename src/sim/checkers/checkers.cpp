#include "sim/checkers/checkers.hpp"

namespace pitfalls_sim {

Checkers& checkers = *new Checkers;

}  // namespace pitfalls_sim
