#include "generator.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace aprkit::invariants {
namespace {

std::string shown(const std::string& argument, Scalar type) {
  const std::int64_t bits = std::strtoll(argument.c_str(), nullptr, 10);
  if (type == Scalar::float32)
    return fmt::format("{}", std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
  return type > Scalar::float32 ? fmt::format("{}", std::bit_cast<double>(bits)) : argument;
}

}  // namespace

Generator::Generator(std::vector<EntryInput> values, std::uint64_t seed)
    : values_(std::move(values)), random_(seed) {
  std::map<std::string, std::int64_t> lengths;
  for (const EntryInput& value : values_) {
    const std::size_t bracket = value.name.find('[');
    if (bracket != std::string::npos)
      lengths[value.name.substr(0, bracket)] = 1 + std::atol(value.name.c_str() + bracket + 1);
  }
  for (const auto& [name, length] : lengths) {
    // One of length 1 stands for a pointer to a record.
    if (length > 1 && (shortest_array_ == 0 || length < shortest_array_)) shortest_array_ = length;
  }
}

std::string Generator::draw_value(const EntryInput& value, std::int64_t reach) {
  const bool is_cell = value.name.find('[') != std::string::npos;
  if (!is_cell && shortest_array_ > 0 && value.type < Scalar::pointer)
    return std::to_string(random_() % (shortest_array_ + 1));
  if (value.type == Scalar::uint8) return std::to_string(random_() % 256);
  // Each order of magnitude is about as likely as any other.
  const double share = static_cast<double>(random_() % 1000) / 1000;
  const auto span = static_cast<std::uint64_t>(4 * std::pow(static_cast<double>(reach) / 4, share));
  auto number = static_cast<std::int64_t>(random_() % (span + 1));
  const bool has_sign = static_cast<int>(value.type) % 2 == 1 || value.type > Scalar::pointer;
  if (has_sign && random_() % (is_cell ? 3 : 6) == 0) number = -number;
  if (value.type == Scalar::float32)
    number = std::bit_cast<std::uint32_t>(static_cast<float>(number) / 4);
  if (value.type > Scalar::float32)
    number = std::bit_cast<std::int64_t>(static_cast<double>(number) / 4);
  return std::to_string(number);
}

Input Generator::draw_input(std::int64_t reach) {
  const bool varies = !finished_.empty() && random_() % 2 == 0;
  Input input = varies ? finished_[random_() % finished_.size()] : Input();
  input.arguments.resize(values_.size());
  for (std::size_t i = 0; i < values_.size(); ++i) {
    if (!varies || random_() % 2 == 0) input.arguments[i] = draw_value(values_[i], reach);
  }
  return input;
}

std::vector<Input> Generator::draw(std::size_t count, std::int64_t reach) {
  std::vector<Input> inputs;
  for (std::size_t tries = 0; inputs.size() < count && tries < 4 * count; ++tries) {
    Input input = draw_input(reach);
    if (made_.insert(input).second) inputs.push_back(std::move(input));
  }
  return inputs;
}

std::vector<Input> Generator::complete(std::span<const Arguments> all) {
  std::vector<Input> inputs;
  for (const Arguments& arguments : all) {
    Input input = finished_.empty() ? draw_input(4) : finished_[random_() % finished_.size()];
    for (std::size_t i = 0; i < values_.size(); ++i) {
      const auto given = arguments.find(values_[i].name);
      if (given != arguments.end() &&
          (shortest_array_ == 0 || (given->second >= 0 && given->second <= shortest_array_)))
        input.arguments[i] = given->second.get_str();
    }
    if (made_.insert(input).second) inputs.push_back(std::move(input));
  }
  return inputs;
}

std::string Generator::describe(const Input& input) const {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < values_.size() && i < input.arguments.size(); ++i) {
    parts.push_back((values_[i].name.empty() ? "" : values_[i].name + " = ") +
                    shown(input.arguments[i], values_[i].type));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace aprkit::invariants
