// Says: the thread of element
// The second call shares its code with the first, and is still the one that is named.
#include <thrust/device_vector.h>
#include <thrust/transform.h>

int main() {
  thrust::device_vector<int> numbers(100, 1);
  const auto first = numbers.begin();
  const cuda::std::negate<int> negate;
  thrust::transform(first, first + 99, first, negate);
  thrust::transform(first + 1, first + 100, first, negate);  // HERE
}
