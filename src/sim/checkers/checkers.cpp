#include "sim/checkers/checkers.hpp"

namespace pitfalls_sim {

Undying<Checkers> checkers;

}  // namespace pitfalls_sim
