/// @file
/// The two ways in which an algorithm's code runs on the device.
#pragma once

#include <cstddef>
#include <new>
#include <type_traits>

#include "simulator/algorithm.hpp"
#include "simulator/thrust/errors.hpp"

namespace pitfalls_sim::thrust_glue {

/// Room for a T that comes as bytes from the other side. No constructor or destructor runs.
template <typename T>
struct BytesOf {
  T& value() { return *reinterpret_cast<T*>(bytes); }

  alignas(T) unsigned char bytes[sizeof(T)];
};

template <typename Body>
void call_with_index(void* body, std::ptrdiff_t index) {
  (*static_cast<Body*>(body))(index);
}

/// Calls `body(index)` in a thread of its own for each index below `count`.
template <typename Body>
void for_each_index(const AlgorithmCall& call, std::ptrdiff_t count, Body body) {
  throw_on_error(run_for_each_index(call, {call_with_index<Body>, &body, sizeof body}, count),
                 call.name);
}

template <typename Body, typename Result>
struct BodyAndResult {
  void operator()(std::ptrdiff_t /*index*/) {
    if constexpr (std::is_void_v<decltype(body())>) {
      body();
    } else {
      ::new (result.bytes) Result(body());
    }
  }

  Body body;
  BytesOf<Result> result;
};

/// Returns what `body()` does in one thread of the device, or a char if that is nothing.
template <typename Body>
auto as_one_thread(const AlgorithmCall& call, Body body) {
  using Result = std::conditional_t<std::is_void_v<decltype(body())>, char, decltype(body())>;
  BodyAndResult<Body, Result> job{body, {}};
  throw_on_error(run_as_one_thread(call, {call_with_index<decltype(job)>, &job, sizeof job}),
                 call.name);
  return job.result.value();
}

}  // namespace pitfalls_sim::thrust_glue
