// thrust::cuda::par and par_nosync come with the device system's own policies.
#pragma once
#pragma GCC system_header

#include <thrust/execution_policy.h>
