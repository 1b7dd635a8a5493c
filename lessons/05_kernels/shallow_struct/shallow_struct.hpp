/// @file
/// A polynomial that is uploaded once and evaluated many times.
#pragma once

#include <memory>
#include <vector>

/// `coefficients[0] + coefficients[1] * x + coefficients[2] * x * x` and so on.
struct Polynomial {
  const double* coefficients;
  int terms;  ///< the number of coefficients: at least 1, with no upper limit
};

/// A polynomial that is held in device memory, which it frees when it is destroyed.
class DevicePolynomial {
 public:
  virtual ~DevicePolynomial() = default;

  /// Its value at each of the points, worked out on the GPU in double precision. There may be
  /// from 0 to a billion points. The coefficients are not uploaded again.
  virtual std::vector<double> at(const std::vector<double>& points) const = 0;
};

/// Copies a polynomial from host memory to the device. The caller is free to change or destroy it
/// and its coefficients afterwards.
std::unique_ptr<DevicePolynomial> upload_polynomial(const Polynomial& polynomial);
