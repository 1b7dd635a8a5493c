/// @file
/// Draws a raffle's numbers so that anyone can repeat the draw.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

/// The first `count` numbers of `std::minstd_rand(seed)`, in order, computed on the GPU by many
/// threads: at least 32 for a long draw, and no warp leaves its work to one of its threads. The
/// seed is from 1 to 2,147,483,646.
std::vector<std::uint32_t> draw_numbers(std::uint32_t seed, std::size_t count);
