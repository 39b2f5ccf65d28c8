#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <aprkit/program.hpp>

namespace aprkit::perturb {

/// Add 1, subtract 1, give 0, or negate a truth value.
enum class Model : std::uint8_t { pone, mone, pzero, pbool };

/// An expression whose value can be changed.
struct Point {
  Node node;
  Model model;
};

/// In the order in which they are first evaluated, more or less: operands come before their
/// operator. What is assigned to, and what must be constant, is left alone.
std::vector<Point> points_in(Function function, Model model);

/// Whether nothing is done with its value.
bool is_unused(Node expression);

}  // namespace aprkit::perturb
