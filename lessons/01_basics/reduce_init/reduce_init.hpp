/// @file
/// Adds up the readings of a rain gauge.
#pragma once

#include <vector>

/// The sum of the readings, in millimetres, added on the device. With no readings it is 0.
///
/// A reading is 0, or from 1e-30 to 1e30. The sum is as exact as adding floats allows, in any
/// order.
float total_rainfall(const std::vector<float>& readings);
