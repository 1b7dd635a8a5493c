/// @file
/// Keeps a model's surface normals on the device.
#pragma once

#include <memory>
#include <vector>

/// A vector in space. Its length is 0, or from 1e-150 to 1e150.
struct Vec3 {
  double x;
  double y;
  double z;
};

/// Vectors in device memory, in double precision. They take 24 bytes each there, and no more.
class Normals {
 public:
  /// Uploads the vectors.
  explicit Normals(const std::vector<Vec3>& vectors);
  ~Normals();

  /// Scales each vector to a length of 1, in place, on the default stream. It neither allocates
  /// nor transfers anything. A vector of length 0 stays as it is.
  void normalize();

  /// Waits for the device and downloads the vectors.
  std::vector<Vec3> to_host() const;

 private:
  struct Storage;
  std::unique_ptr<Storage> storage_;
};
