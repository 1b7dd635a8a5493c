/// @file
/// The references that the code holds to OpenCL's objects. They are counted from its calls, as the
/// count that a driver reports may include the driver's own.
///
/// An object outlives its last release until it is forgotten. So its address is not given out
/// again, and a later use of it is a fault and no crash.
#pragma once

#include <cstddef>
#include <map>
#include <string>

namespace check::opencl::objects {

enum class Kind { buffer, event, kernel, program, queue, context };

/// Such as "command queue".
std::string name_of(Kind kind);

/// The code has made an object, and holds one reference. Does nothing outside a test case.
void made(void* handle, Kind kind);

/// The code may use this object, and holds no reference to it.
void lend(void* handle, Kind kind);

/// The code takes a reference.
void retain(void* handle);

/// The code gives a reference back. Returns whether it had one, so that the driver may be told.
bool release(void* handle);

/// Whether the code has given back every reference to an object of its own.
bool is_released(void* handle);

/// Notes a fault if the object is_released().
void expect_alive(void* handle, const char* function);

/// The driver will hand the object to a callback, which may use it with no reference.
void spare(void* handle);

/// Lets the driver destroy an object that is_released().
void forget(void* handle);

/// The same for every such object.
void forget_released();

/// The references that the code holds to one object, or 0 if it is not known.
std::size_t references_to(void* handle);

/// The references that the code holds, by kind.
std::map<Kind, std::size_t> references();

}  // namespace check::opencl::objects
