/// @file
/// Simulates heat spreading along a rod.
#pragma once

#include <vector>

/// Advances the temperatures of a rod's cells by `steps` steps, 0 or more, on the device.
///
/// In a step each cell keeps half of its old temperature, and takes a quarter of each neighbour's
/// old temperature. A cell at an end stands in for its own missing neighbour.
///
/// More steps take no more allocations, no more memory, and no more transfers to or from the host.
/// Rods of any length may follow each other.
void spread_heat(std::vector<float>& temperatures, int steps);
