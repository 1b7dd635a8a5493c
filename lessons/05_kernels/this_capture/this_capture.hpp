/// @file
/// A volume control for sound that is held on the GPU.
#pragma once

/// Multiplies samples by a gain.
class Amplifier {
 public:
  explicit Amplifier(float gain) : gain_(gain) {}

  /// Sets the gain for later calls of apply().
  void set_gain(float gain) { gain_ = gain; }

  /// Multiplies `count` samples at a device address by the present gain. `count` is from 0 to a
  /// billion.
  ///
  /// It queues the work on the default stream and returns without waiting. The caller is free to
  /// change or destroy the amplifier at once.
  void apply(float* samples, int count) const;

 private:
  float gain_;
};
