#include "symptom.hpp"

#include <doctest/doctest.h>

namespace pitfalls {
namespace {

TEST_CASE("times and speeds are no symptom") {
  CHECK_FALSE(differ_apart_from_times("100 steps took 19.9916 ms.\n", "100 steps took 6.6 ms.\n"));
  CHECK_FALSE(differ_apart_from_times("sum 0.71 in   41.6 ms\n", "sum 0.71 in  124.6 ms\n"));
  CHECK_FALSE(differ_apart_from_times("a step, -2e-05 ms\n", "a step, 0.1 ms\n"));
  CHECK_FALSE(differ_apart_from_times("1.5 s at 20 GB/s\n", "900 us at 3,000 GB/s\n"));
  CHECK_FALSE(differ_apart_from_times("That is 99% of the copy's bandwidth\n",
                                      "That is 103% of the copy's bandwidth\n"));
}

TEST_CASE("the order of lines is a symptom only where they have no time") {
  CHECK_FALSE(differ_apart_from_times("0.1 ms audio\n0.3 ms download\n",
                                      "0.1 ms download\n0.2 ms audio\n"));
  CHECK(differ_apart_from_times("audio\ndownload\n", "download\naudio\n"));
}

TEST_CASE("a value, a count or a conclusion beside a time is a symptom") {
  CHECK(differ_apart_from_times("1000  0.033 ms  0.861723\n", "1000  0.232 ms  0.710155\n"));
  CHECK(differ_apart_from_times("That took 101 sectors.\n", "That took 2 sectors.\n"));
  CHECK(differ_apart_from_times("2% of the copy's bandwidth: less than a third.\n",
                                "99% of the copy's bandwidth: more than a third.\n"));
}

TEST_CASE("only a number with a unit of time is a time") {
  CHECK(shows_time("   0.2 ms  download ends"));
  CHECK(shows_time("It took 3 seconds."));
  CHECK_FALSE(shows_time("100 steps, 32 sectors, 2 users, 50% of 200, and 4 float3s"));
}

}  // namespace
}  // namespace pitfalls
