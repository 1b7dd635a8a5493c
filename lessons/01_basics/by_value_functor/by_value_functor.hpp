/// @file
/// Turns vectors into directions.
#pragma once

#include <vector>

/// A vector in space, padded to four doubles. `w` takes no part in its length.
struct Vec4 {
  double x;
  double y;
  double z;
  double w;
};

/// Scales `x`, `y` and `z` of each vector to a length of 1, on the device.
///
/// `w` keeps its value. A vector of length 0 has no direction, and stays as it is. Any other
/// length is between 1e-150 and 1e150. The results have the precision of a double.
void normalize(std::vector<Vec4>& vectors);
