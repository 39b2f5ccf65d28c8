#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdint>
#include <optional>
#include <sstream>

#include "templates.hpp"

namespace aprkit::templates {
namespace {

/// An integer literal that new values are written like: `0x40u` gives `0x41u`.
struct Integer {
  std::int64_t value = 0;
  std::string_view prefix;
  std::string_view suffix;
  int base = 10;

  static std::optional<Integer> parse(std::string_view text) {
    Integer integer;
    if (text.starts_with("0x") || text.starts_with("0X")) {
      integer = {0, text.substr(0, 2), {}, 16};
    } else if (text.size() > 1 && text[0] == '0' &&
               std::isdigit(static_cast<unsigned char>(text[1])) != 0) {
      integer = {0, text.substr(0, 1), {}, 8};
    }
    text.remove_prefix(integer.prefix.size());
    const auto [end, error] =
        std::from_chars(text.begin(), text.end(), integer.value, integer.base);
    integer.suffix = {end, text.end()};
    const bool is_integer =
        error == std::errc() && integer.suffix.find_first_not_of("uUlL") == std::string_view::npos;
    // There must be room to multiply it.
    return is_integer && integer.value < INT64_MAX / 1000 ? std::optional(integer) : std::nullopt;
  }

  [[nodiscard]] std::string with(std::int64_t other) const {
    std::string digits(24, '\0');
    digits.resize(static_cast<std::size_t>(
        std::to_chars(digits.data(), &digits.back(), std::abs(other), base).ptr - digits.data()));
    return std::string(other < 0 ? "-" : "").append(prefix).append(digits).append(suffix);
  }
};

std::vector<Choice> other_integers(const Integer& integer) {
  const std::int64_t value = integer.value;
  const bool is_large = value >= 20;
  std::vector<Choice> choices;
  const auto add = [&](std::int64_t other, double weight) {
    choices.push_back({integer.with(other), weight});
  };
  for (const int sign : {1, -1}) {
    add(value + sign, value + sign < 0 ? 0.4 : 1);
    add(value + (2L * sign), 0.15);
  }
  add(0, 0.3);
  add(1, 0.3);
  add(-value, 0.1);
  add(2 * value, 0.2);
  add(value / 2, 0.1);
  add(10 * value, is_large ? 1 : 0.05);
  add(value / 10, 0.1);
  for (int small = 2; small <= 10; ++small) add(small, is_large ? 0.01 : 0.05);
  if (is_large) {
    add(1000 * value, 0.3);
    add(1'000'000'000, 0.3);
  }
  if (value == 0) add(-1'000'000'000, 0.03);
  choices.push_back({std::to_string(value) + ".0", 0.04});
  if (integer.suffix.empty()) choices.push_back({integer.with(value) + "LL", 0.04});
  return choices;
}

std::vector<Choice> other_reals(std::string_view text) {
  double value = 0;
  std::from_chars(text.begin(), text.end(), value);
  std::vector<Choice> choices;
  for (const double other :
       {value * 10, value / 10, value / 1000, value * 2, value / 2, value + 1, value - 1}) {
    std::ostringstream written;
    written << other;
    const bool looks_real = written.str().find_first_of(".e") != std::string::npos;
    choices.push_back({written.str() + (looks_real ? "" : ".0"), 0.3});
  }
  return choices;
}

std::vector<Choice> other_characters(std::string_view text, const Source& source) {
  std::vector<Choice> choices = source.characters;
  for (Choice& choice : choices) choice.weight *= 0.5;
  const auto own = static_cast<unsigned char>(text[1 % text.size()]);
  if (text.size() != 3 || std::isalnum(own) == 0) return choices;
  for (const int other : {own + 1, own - 1, own ^ 0x20}) {
    if (std::isalnum(other) != 0) choices.push_back({{'\'', static_cast<char>(other), '\''}, 0.4});
  }
  return choices;
}

class ConstantTemplates {
public:
  ConstantTemplates(const Source& source, CandidateQueue& queue) : source_(source), queue_(queue) {}

  void propose(std::size_t index, double weight) {
    const Lexeme& lexeme = source_.lexemes[index];
    const bool is_outside = !source_.is_in_function(lexeme.range);
    // Outside a function each candidate costs a build, so only the likelier ones are offered.
    least_weight_ = is_outside || !lexeme.macro.empty() ? 0.2 : 0;
    if (lexeme.kind == Lexeme::Kind::character)
      offer(kinds::constant, lexeme, weight, other_characters(lexeme.text, source_));
    if (lexeme.kind == Lexeme::Kind::number) change_number(index, weight);
    if (lexeme.kind == Lexeme::Kind::punctuation && !lexeme.macro.empty()) {
      propose_operators(source_.file, lexeme.range, lexeme.macro, weight, queue_);
    }
  }

private:
  void offer(const Kind& kind, const Lexeme& lexeme, double weight, std::vector<Choice> choices) {
    const Choices distinct = make_choices(std::move(choices));
    for (const Choice& choice : *distinct) {
      if (choice.text == lexeme.text || choice.weight < least_weight_) continue;
      queue_.add_repeatable(kind, weight * choice.weight,
                            replace_bytes(source_.file, lexeme.range, choice.text), lexeme.text);
    }
  }

  void add_corrections(const Integer& integer, std::vector<Choice>& choices) const {
    for (const Mismatch& mismatch : source_.mismatches) {
      for (const auto& [value, is_direct] : corrections_of(integer.value, mismatch)) {
        // A small constant is often equal to one of the numbers by chance.
        const double direct = integer.value >= 20 ? 3 : 0.4;
        choices.push_back({integer.with(value), is_direct ? direct : 0.03});
      }
    }
  }

  void change_number(std::size_t index, double weight) {
    const Lexeme& lexeme = source_.lexemes[index];
    const auto integer = Integer::parse(lexeme.text);
    if (!integer) {
      offer(kinds::constant, lexeme, weight, other_reals(lexeme.text));
      return;
    }
    const std::string_view previous = index > 0 ? source_.lexemes[index - 1].text : "";
    const bool is_size = previous == "[" && integer->value > 4;
    if (is_size || (!lexeme.macro.empty() && integer->value > 4)) {
      offer(kinds::size, lexeme, weight,
            {{integer->with(10 * integer->value), 1},
             {integer->with(100 * integer->value), 0.3},
             {integer->with(1000 * integer->value), 0.2}});
    }
    std::vector<Choice> choices = other_integers(*integer);
    for (const Choice& number : source_.numbers) {
      if (number.text != lexeme.macro) choices.push_back({number.text, 0.15 * number.weight});
    }
    for (const std::int64_t number : source_.test_numbers) {
      if (number != INT64_MIN) choices.push_back({integer->with(number), 0.02});
    }
    add_corrections(*integer, choices);
    // `a - 0` and `a * 1` are dropped terms, and an array has some elements.
    const std::string_view next =
        index + 1 < source_.lexemes.size() ? source_.lexemes[index + 1].text : "";
    const bool scales = previous == "*" || previous.starts_with('/') || previous.starts_with('%') ||
                        previous == "*=";
    const bool is_term = scales || previous == "+" || previous == "+=" || previous == "-=" ||
                         (previous == "-" && index > 1 && source_.lexemes[index - 2].text != "=");
    const bool is_limit = !lexeme.macro.empty() && integer->value > 4;
    std::erase_if(choices, [&](const Choice& each) {
      const bool is_zero = each.text == integer->with(0);
      return (is_zero && (is_term || is_size || is_limit || next == "*")) ||
             (each.text == integer->with(1) && scales) ||
             (is_size && each.text == integer->with(1'000'000'000));
    });
    offer(kinds::constant, lexeme, weight * (is_size || previous == "return" ? 0.15 : 1),
          std::move(choices));
  }

  const Source& source_;
  CandidateQueue& queue_;
  double least_weight_ = 0;
};

}  // namespace

void propose_constants(const Source& source, std::span<const double> weights,
                       CandidateQueue& queue) {
  ConstantTemplates templates(source, queue);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (weights[i] > 0) templates.propose(i, weights[i]);
  }
}

}  // namespace aprkit::templates
