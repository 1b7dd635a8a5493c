// Put ahead of every lesson that is built for the CPU and uses no Thrust, precompiled. nvcc too
// includes <cuda_runtime.h> unasked. The rest spares each edit the parsing of what lessons use.
// It has none of the course's own headers, whose names a student may want.
#pragma once

#include <cuda_runtime.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>
