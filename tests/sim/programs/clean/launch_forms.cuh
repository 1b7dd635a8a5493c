// A kernel and its launches in a header of the program's own.
#pragma once

#include <cstdio>

#define LAUNCH_ONE(kernel, ...) kernel<<<1, 1>>>(__VA_ARGS__)

static __global__ void from_header(int number) {
  printf("from a header: %d\n", number);
}

inline void launch_from_header(int number) {
  from_header<<<1, 1>>>(number);
}
