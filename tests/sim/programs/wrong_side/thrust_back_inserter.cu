// Says: in thrust::copy_if
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/system_error.h>

#include <iterator>
#include <vector>

struct IsOdd {
  __host__ __device__ bool operator()(int value) const { return value % 2 != 0; }
};

int main() {
  const thrust::device_vector<int> numbers(std::vector<int>{3, 1, 4});
  std::vector<int> odd;
  try {
    thrust::copy_if(numbers.begin(), numbers.end(), std::back_inserter(odd), IsOdd{});  // HERE
  } catch (const thrust::system_error&) {
    return 1;
  }
}
