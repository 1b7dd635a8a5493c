/// @file
/// Thrust's algorithms for the simulated device.
///
/// Thrust finds an algorithm's code by argument-dependent lookup on its policy. The overloads in
/// these files take the policy as its own type, so they win over Thrust's, which take a base of it.
#pragma once

#include "simulator/thrust/collective.hpp"
#include "simulator/thrust/copies.hpp"
#include "simulator/thrust/elementwise.hpp"
#include "simulator/thrust/folds.hpp"
#include "simulator/thrust/sort.hpp"
