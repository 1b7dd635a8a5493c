#include "check/check.hpp"

#include <cuda_runtime.h>

#include <stdexcept>

#include "shallow_struct.hpp"

namespace {

using Numbers = std::vector<double>;

constexpr const char* left_behind = "the kernel looks for the coefficients outside device memory";

Numbers random_numbers(std::size_t count) {
  return check::random_reals<double>(count, -1.0, 1.0);
}

std::unique_ptr<DevicePolynomial> upload(const Numbers& coefficients) {
  return upload_polynomial({coefficients.data(), static_cast<int>(coefficients.size())});
}

void expect_values(const DevicePolynomial& curve, const Numbers& coefficients,
                   const Numbers& points) {
  const auto value_at = [&](double x) {
    return std::accumulate(coefficients.rbegin(), coefficients.rend(), 0.0,
                           [x](double sum, double next) { return sum * x + next; });
  };
  Numbers actual;
  try {
    actual = curve.at(points);
  } catch (const std::runtime_error& error) {
    check::fail(fmt::format("Evaluating the polynomial threw {}.", error.what()),
                {check::cause_if(cudaDeviceSynchronize() == cudaErrorIllegalAddress, left_behind)});
  }
  // The usual outcome needs no list of millions of expected values.
  if (std::equal(points.begin(), points.end(), actual.begin(), actual.end(),
                 [&](double x, double y) { return value_at(x) == y; })) {
    return;
  }
  Numbers expected(points.size());
  std::transform(points.begin(), points.end(), expected.begin(), value_at);
  check::expect_near(
      expected, actual, 1e-9,
      {check::input("terms", coefficients.size()), check::input("x", points),
       check::cause_if(std::all_of(actual.begin(), actual.end(), [](double y) { return y == 0; }) &&
                           !actual.empty(),
                       left_behind),
       check::cause_if(coefficients.size() > 3, "only some of the coefficients arrived")});
}

// A GPU that can read host memory does not crash. It finds zeros there.
void expect_uploaded(const Numbers& coefficients, const Numbers& points) {
  Numbers callers = coefficients;
  const auto curve = upload(callers);
  std::fill(callers.begin(), callers.end(), 0.0);
  expect_values(*curve, coefficients, points);
}

// Only the record gives away a private copy in host memory that the GPU can read: pinned memory, or
// on such a GPU any. Memory that the code keeps for reuse shows as an upload and no allocation.
void expect_held_on_device(std::size_t terms) {
  using Kind = check::Event::Kind;
  const Numbers coefficients = random_numbers(terms);
  const std::uint64_t all = coefficients.size() * sizeof(double);
  std::unique_ptr<DevicePolynomial> curve;
  const auto uploading = check::record([&] { curve = upload(coefficients); });
  if (!uploading) {
    return;
  }
  const std::uint64_t held = std::max(uploading->held_bytes(), uploading->bytes(Kind::upload));
  check::expect(held >= all,
                check::counted(terms, "coefficient") + " took only " +
                    check::counted(held, "byte") + " on the device.",
                {check::cause(left_behind)});
  if (terms < 1000) {
    return;  // too few to tell from what else a call may upload
  }
  if (const auto evaluating = check::record([&] { expect_values(*curve, coefficients, {1.0}); })) {
    check::expect(evaluating->bytes(Kind::upload) < all,
                  "Evaluating at one point took " + check::summary(*evaluating, Kind::upload) + ".",
                  {check::cause("the coefficients are uploaded again for each call of at()")});
  }
}

}  // namespace

TEST_CASE("the example") {
  expect_uploaded({1, 2, 3}, {0, 1, 2});
  expect_held_on_device(10'000);
}

TEST_CASE("polynomials of many lengths") {
  for (const std::size_t terms : {1, 2, 17, 300, 9000}) {
    // At 1 and -1, the last coefficient weighs as much as the first.
    expect_uploaded(random_numbers(terms), {1.0, -1.0, check::random_real(-1.0, 1.0)});
  }
  expect_held_on_device(4);
  expect_held_on_device(100);
}

TEST_CASE("zeros and huge numbers") {
  const Numbers points = {0, 1, -1, -1000, 16'777'217, -1e50, 1e50};
  expect_uploaded({0}, points);
  expect_uploaded({0, 0, 5, 0, -7, 0}, points);
  expect_uploaded({1e200, -1e100}, points);
}

TEST_CASE("any number of points") {
  const Numbers coefficients = random_numbers(3);
  const auto curve = upload(coefficients);
  for (const std::size_t count : check::edge_sizes) {
    expect_values(*curve, coefficients, random_numbers(count));
  }
  expect_values(*curve, coefficients, random_numbers(check::large_size(70'000)));
  expect_values(*curve, coefficients, random_numbers(5));
}

TEST_CASE("two polynomials live side by side") {
  const Numbers first = random_numbers(3);
  const Numbers second = random_numbers(3);
  const auto first_curve = upload(first);
  auto second_curve = upload(second);
  expect_values(*first_curve, first, random_numbers(33));
  expect_values(*second_curve, second, random_numbers(33));
  second_curve.reset();
  expect_values(*first_curve, first, random_numbers(33));
}

TEST_CASE("the work runs on the GPU") {
  const auto curve = upload(random_numbers(3));
  const Numbers points = random_numbers(check::large_size(50'000));
  check::expect_work_on_gpu([&] { curve->at(points); });
}

TEST_CASE("a million terms, and millions of points") {
  // Whole numbers, whose sum is exact in any order.
  expect_uploaded(
      check::patterned(check::large_size(1'050'000), check::random_integers<double>(1009, 1, 9)),
      {1.0});
  check::past_the_caps(4 * sizeof(double), [](std::size_t size) {
    // The simulator's time goes by the term.
    const bool is_slow = check::on_simulator() && size > 2'000'000;
    expect_uploaded(is_slow ? Numbers{2} : Numbers{2, 3},
                    check::patterned(size, random_numbers(1009)));
  });
}
