#include "subject/input_limits.hpp"

#include <unistd.h>

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "source/syntax/tokens.hpp"

namespace aprkit::detail {
namespace {

constexpr std::uintmax_t largest_source = 16U << 20U;
constexpr std::size_t deepest_brackets = 1000;
constexpr std::size_t longest_else_chain = 5000;
constexpr std::size_t longest_expression = 50'000;
constexpr std::uintmax_t largest_test_file = 64U << 20U;
constexpr std::uintmax_t most_example_bytes = 256U << 20U;

std::uintmax_t size_on_disk(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  return error ? 0 : size;
}

/// Follows the three ways in which C nests: brackets, `else` chains, and operators.
class NestingGauge {
public:
  /// What `token` makes too deep, if anything.
  std::optional<std::string> take(const Token& token) {
    if (token.kind == Token::Kind::directive) take_directive(token.directive_name());
    // Each branch of an #if may open a bracket that is closed only once.
    if (token.kind == Token::Kind::directive || later_branches_ > 0) return std::nullopt;

    const bool ends_statement = token == ";" || token == "}";
    if (token == "else") ++chains_.back();
    if (token != "else" && std::exchange(statement_ended_, false)) chains_.back() = 0;
    statement_ended_ = ends_statement;
    run_ = ends_statement || token == "{" || token == "," ? 0 : run_ + 1;
    if (token == "(" || token == "[" || token == "{") chains_.push_back(0);
    if ((token == ")" || token == "]" || token == "}") && chains_.size() > 1) chains_.pop_back();

    if (chains_.size() > deepest_brackets + 1)
      return fmt::format("brackets nest more than {} deep", deepest_brackets);
    if (chains_.back() > longest_else_chain)
      return fmt::format("an `else if` chain has more than {} links", longest_else_chain);
    if (run_ > longest_expression)
      return fmt::format("an expression has more than {} tokens", longest_expression);
    return std::nullopt;
  }

private:
  void take_directive(std::string_view name) {
    if (name.starts_with("if")) {
      in_later_branch_.push_back(false);
    } else if (!in_later_branch_.empty() && name.starts_with("el") && !in_later_branch_.back()) {
      in_later_branch_.back() = true;
      ++later_branches_;
    } else if (!in_later_branch_.empty() && name == "endif") {
      later_branches_ -= in_later_branch_.back() ? 1 : 0;
      in_later_branch_.pop_back();
    }
  }

  /// For the file and each open bracket, the links of the chain so far.
  std::vector<std::size_t> chains_{0};
  std::size_t run_ = 0;
  bool statement_ended_ = false;
  std::vector<bool> in_later_branch_;
  int later_branches_ = 0;
};

}  // namespace

std::optional<std::string> excess_nesting(std::string_view source) {
  NestingGauge gauge;
  for (const Token& token : tokenize(source).list) {
    if (const auto excess = gauge.take(token))
      return fmt::format("at line {}, {}",
                         1 + std::ranges::count(source.substr(0, token.begin), '\n'), *excess);
  }
  return std::nullopt;
}

std::optional<std::string> excess_of_source(const fs::path& file) {
  const std::uintmax_t size = size_on_disk(file);
  if (size > largest_source) return fmt::format("it is larger than {} MiB", largest_source >> 20U);
  if (size <= deepest_brackets || ::access(file.c_str(), R_OK) != 0) return std::nullopt;
  return excess_nesting(read_file(file));
}

void check_test_count(std::size_t count) {
  if (count > most_tests) {
    throw Error(
        fmt::format("there are {} tests, and the limit is {}.\n"
                    "Keep those that fail, and the passing ones that run the same code.",
                    count, most_tests));
  }
}

void check_examples(std::size_t count, std::uintmax_t bytes, const fs::path& shown) {
  if (count > most_tests || bytes > most_example_bytes) {
    throw Error(fmt::format(
        "{} holds more than {} files or {} MiB.\nGive --inputs a folder with fewer examples.",
        shown.string(), most_tests, most_example_bytes >> 20U));
  }
}

void check_test_file(const fs::path& file, const fs::path& shown) {
  if (size_on_disk(file) > largest_test_file) {
    throw Error(fmt::format("{} is larger than {} MiB.\nShow the bug with a smaller test.",
                            shown.string(), largest_test_file >> 20U));
  }
}

}  // namespace aprkit::detail
