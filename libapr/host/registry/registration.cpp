#include <algorithm>
#include <charconv>
#include <cmath>
#include <stdexcept>

#include <fmt/format.h>

#include <aprkit/registry.hpp>

#include "host/registry/records.hpp"
#include "support/text.hpp"

namespace aprkit {
namespace {

using Parsed = std::optional<OptionValue>;

template <class Number>
detail::OptionRecord number_option(std::string name, Number initial, Number least, Number most,
                                   std::string_view noun, std::string description) {
  return {{std::move(name), fmt::format("{}", initial),
           fmt::format("{} from {} to {}", noun, least, most), std::move(description)},
          initial,
          [least, most](std::string_view text) -> Parsed {
            Number value{};
            const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
            const bool fits = value >= least && value <= most;
            return error == std::errc() && end == text.end() && fits ? Parsed(value) : std::nullopt;
          }};
}

}  // namespace

Registration& Registration::flag(std::string name, bool initial, std::string description) {
  record_->options.push_back(
      {{std::move(name), initial ? "true" : "false", "true or false", std::move(description)},
       initial,
       [](const std::string& text) {
         return text == "true" || text == "false" ? Parsed(text == "true") : std::nullopt;
       }});
  return *this;
}

Registration& Registration::integer(std::string name, std::int64_t initial, std::int64_t least,
                                    std::int64_t most, std::string description) {
  record_->options.push_back(number_option(std::move(name), initial, least, most, "a whole number",
                                           std::move(description)));
  return *this;
}

Registration& Registration::real(std::string name, double initial, double least, double most,
                                 std::string description) {
  record_->options.push_back(
      number_option(std::move(name), initial, least, most, "a number", std::move(description)));
  return *this;
}

Registration& Registration::text(std::string name, std::string initial, std::string description) {
  OptionInfo info{std::move(name), initial, "any text", std::move(description)};
  record_->options.push_back(
      {std::move(info), std::move(initial), [](const std::string& text) { return Parsed(text); }});
  return *this;
}

Registration& Registration::choice(std::string name, std::vector<std::string> choices,
                                   std::string description) {
  OptionInfo info{std::move(name), choices.at(0),
                  "one of " + detail::list_of(choices, choices.size()), std::move(description)};
  OptionValue initial = choices.front();
  record_->options.push_back({std::move(info), std::move(initial),
                              [choices = std::move(choices)](const std::string& text) {
                                return std::ranges::find(choices, text) != choices.end()
                                           ? Parsed(text)
                                           : std::nullopt;
                              }});
  return *this;
}

Registration& Registration::time_weight(double weight) {
  if (!std::isfinite(weight) || weight <= 0)
    throw std::invalid_argument("a time weight must be positive");
  record_->time_weight = weight;
  return *this;
}

Registration& Registration::makes_own_inputs() {
  record_->makes_own_inputs = true;
  return *this;
}

Registration& Registration::needs_specification() {
  record_->needs_specification = true;
  return *this;
}

Registration& Registration::briefly_by_default() {
  record_->is_brief_default = true;
  return *this;
}

Registration& Registration::by_default_in_assess() {
  record_->is_default_in_assess = true;
  return *this;
}

Registration& Registration::by_default(int priority) {
  record_->default_priority = priority;
  return *this;
}

}  // namespace aprkit
