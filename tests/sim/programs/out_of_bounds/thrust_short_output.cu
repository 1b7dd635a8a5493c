// Says: in thrust::inclusive_scan
#include <thrust/device_vector.h>
#include <thrust/scan.h>

int main() {
  const thrust::device_vector<int> numbers(10, 1);
  thrust::device_vector<int> sums(9);                                    // HERE
  thrust::inclusive_scan(numbers.begin(), numbers.end(), sums.begin());  // HERE
}
