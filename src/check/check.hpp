/// @file
/// Everything that a lesson's check.cpp needs on any back end.
#pragma once

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <vector>

#include "check/caps.hpp"
#include "check/cost.hpp"
#include "check/device_array.hpp"
#include "check/expect.hpp"
#include "check/inputs.hpp"
#include "check/record.hpp"
#include "check/setting.hpp"
#include "check/threads.hpp"
#include "check/values.hpp"
