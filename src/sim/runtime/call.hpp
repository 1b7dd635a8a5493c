// What every function of the runtime does on its way in and out.
#pragma once

#include <cuda_runtime_api.h>

#include <string>

namespace pitfalls_sim::runtime {

/// Thrown to end a call with an error. It never leaves serve().
struct Refusal {
  cudaError_t error;
  std::string reason;  ///< a sentence, where a finding may need one
};

[[noreturn]] void refuse(cudaError_t error, const std::string& reason = "");
void require(bool condition, cudaError_t otherwise = cudaErrorInvalidValue);

/// Refuses with the sticky error, if there is one.
void require_working_device();

/// What a pointer that the caller passed points to. Refuses a null one.
template <typename T>
T& pointee(T* pointer) {
  require(pointer != nullptr);
  return *pointer;
}

/// Refers to a lambda. Unlike std::function, it costs next to nothing to compile.
class Body {
 public:
  template <typename Lambda>
  Body(const Lambda& lambda)
      : lambda_(&lambda), run_([](const void* self) { (*static_cast<const Lambda*>(self))(); }) {}

  void operator()() const { run_(lambda_); }

 private:
  const void* lambda_;
  void (*run_)(const void*);
};

/// Runs the body of the function `name` with the device's mutex held, and returns its status.
cudaError_t serve(const char* name, Body body);

/// The same for a question that needs no working device, so is answered after a sticky error too.
cudaError_t serve_always(const char* name, Body body);

/// The same for a <<< >>> launch, whose status the program does not get to see. The body runs even
/// after a sticky error.
void serve_silently(const char* name, Body body);

/// The name of the function that this thread is in.
const char* current_call();

/// This thread's, as cudaGetLastError returns it.
cudaError_t& last_error();

}  // namespace pitfalls_sim::runtime
