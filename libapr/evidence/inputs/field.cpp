#include "evidence/inputs/field.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <set>

#include <fmt/format.h>

namespace aprkit::detail {
namespace {

constexpr std::size_t most_seen = 300;
constexpr std::int64_t largest_size = 24;

std::optional<double> real_in(std::string_view token) {
  double value = 0;
  const auto [end, error] =
      std::from_chars(token.begin(), token.end(), value, std::chars_format::fixed);
  const bool is_plain = token.find('.') != std::string_view::npos || integer_in(token);
  return error == std::errc() && end == token.end() && is_plain && std::abs(value) < 1e15
             ? std::optional(value)
             : std::nullopt;
}

/// 'a', 'A' or '0' for letters and digits, and else '.'.
char class_of(char character) {
  const auto byte = static_cast<unsigned char>(character);
  if (std::isalpha(byte) != 0) return std::islower(byte) != 0 ? 'a' : 'A';
  return std::isdigit(byte) != 0 ? '0' : '.';
}

std::set<char> classes_in(std::string_view alphabet) {
  std::set<char> classes;
  for (const char character : alphabet) classes.insert(class_of(character));
  return classes;
}

std::string letters_like(const std::string& alphabet, const Literals& literals, bool is_near,
                         Random& random) {
  const std::set<char> classes = classes_in(alphabet);
  std::string letters = alphabet;
  std::ranges::copy_if(literals.characters, std::back_inserter(letters),
                       [&](char character) { return classes.contains(class_of(character)); });
  if (classes == std::set{'0'} && alphabet != "01" && alphabet.size() > 1) letters = "0123456789";
  // Few letters make repeats and runs, which programs look for.
  if (!is_near && random.happens(0.4))
    letters = {random.pick(letters), random.pick(letters), random.pick(letters)};
  return letters;
}

std::string with_other_digits(std::string pattern, Random& random) {
  for (char& character : pattern) {
    if (class_of(character) == '0' && random.happens(0.4))
      character = static_cast<char>('0' + random.below(10));
  }
  return pattern;
}

/// One token of an example, with what stands around it.
struct Occurrence {
  const Document* document;
  const Line* line;
  std::size_t column;

  [[nodiscard]] const std::string& token() const { return (*line)[column]; }
  [[nodiscard]] std::int64_t value() const { return integer_in(token()).value_or(0); }
};

void learn_tokens(InputField& field, std::span<const Occurrence> all) {
  const auto every = [&](auto read) {
    return !all.empty() && std::ranges::all_of(all, [&](const Occurrence& each) {
      return read(each.token()).has_value();
    });
  };
  if (every(real_in)) field.kind = InputField::Kind::real;
  if (every(integer_in)) field.kind = InputField::Kind::integer;
  std::set<char> characters;
  for (const Occurrence& each : all) {
    const std::string& token = each.token();
    const double real = real_in(token).value_or(0);
    const std::int64_t low =
        integer_in(token).value_or(static_cast<std::int64_t>(std::floor(real)));
    const std::int64_t high =
        integer_in(token).value_or(static_cast<std::int64_t>(std::ceil(real)));
    const bool is_first = field.seen.empty();
    field.least = is_first ? low : std::min(field.least, low);
    field.most = is_first ? high : std::max(field.most, high);
    field.shortest = is_first ? token.size() : std::min(field.shortest, token.size());
    field.longest = std::max(field.longest, token.size());
    characters.insert(token.begin(), token.end());
    if (field.seen.size() < most_seen) field.seen.push_back(token);
  }
  field.alphabet.assign(characters.begin(), characters.end());
}

void learn_bounds(InputField& field, std::span<const Occurrence> all, Slot earlier) {
  const auto always = [&](auto holds) {
    return !all.empty() && std::ranges::all_of(all, [&](const Occurrence& each) {
      const auto bound = value_of(earlier, *each.document);
      return bound && holds(each, *bound);
    });
  };
  // A short number is as long as some other is large by chance.
  if (!field.length && (field.kind == InputField::Kind::word || field.longest > 2) &&
      always([](const Occurrence& each, std::int64_t bound) {
        return std::ssize(each.token()) == bound;
      })) {
    field.length = earlier;
    field.kind = InputField::Kind::word;
  }
  if (field.kind != InputField::Kind::integer) return;
  if (always([](const Occurrence& each, std::int64_t bound) { return each.value() <= bound; }))
    field.ceilings.push_back(earlier);
  if (always([](const Occurrence& each, std::int64_t bound) { return each.value() >= bound; }))
    field.floors.push_back(earlier);
}

void learn_order(InputField& field, std::span<const Occurrence> all, bool has_columns) {
  std::set<std::pair<const Document*, std::string_view>> distinct;
  std::size_t rising = 0;
  std::size_t falling = 0;
  field.follows_neighbour = has_columns && field.kind == InputField::Kind::integer;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Occurrence& each = all[i];
    distinct.emplace(each.document, each.token());
    const auto neighbour =
        each.column > 0 ? integer_in((*each.line)[each.column - 1]) : std::nullopt;
    if (!neighbour || *neighbour > each.value()) field.follows_neighbour = false;
    if (i == 0 || all[i - 1].document != each.document) continue;
    rising += each.value() > all[i - 1].value() ? 1 : 0;
    falling += each.value() < all[i - 1].value() ? 1 : 0;
  }
  field.is_sorted = field.kind == InputField::Kind::integer && rising > 0 && falling == 0;
  field.is_distinct = field.kind == InputField::Kind::integer && rising + falling > 0 &&
                      distinct.size() == all.size();
}

}  // namespace

Literals Literals::of(Program program) {
  std::set<std::int64_t> numbers;
  std::set<char> characters;
  std::set<std::string> words;
  for (const SourceFile file : program.files()) {
    for (const auto& [kind, range, text, macro] : file.lexemes()) {
      const std::string_view inner = text.size() > 2 ? text.substr(1, text.size() - 2) : "";
      const bool is_token =
          !inner.empty() && inner.find_first_of(" \t\\%") == std::string_view::npos;
      if (const auto number = integer_in(text)) numbers.insert(*number);
      if (kind == Lexeme::Kind::character && is_token) characters.insert(inner.front());
      if (kind == Lexeme::Kind::string && is_token) words.emplace(inner);
    }
  }
  return {{numbers.begin(), numbers.end()},
          {characters.begin(), characters.end()},
          {words.begin(), words.end()}};
}

InputField InputField::learn(const InputFormat& format, std::span<const Document> examples,
                             std::size_t section, std::size_t column) {
  const Section& own = format[section];
  std::vector<Occurrence> all;
  for (const Document& document : examples) {
    for (const Line& line : document[section]) {
      for (std::size_t i = 0; i < line.size(); ++i) {
        if (!own.has_columns() || i == column) all.push_back({&document, &line, i});
      }
    }
  }
  InputField field;
  learn_tokens(field, all);
  for (std::size_t earlier = 0; earlier <= section; ++earlier) {
    const std::size_t columns = earlier == section ? column : format[earlier].field_count();
    for (std::size_t i = 0; format[earlier].has_slots() && i < columns; ++i)
      learn_bounds(field, all, {earlier, i});
  }
  if (own.has_slots()) return field;
  field.floors.clear();
  learn_order(field, all, own.has_columns());
  return field;
}

bool InputField::covers(const std::string& token) const {
  if (kind == Kind::word) {
    if (is_name) return std::ranges::count(seen, token) > 0;
    return token.size() >= shortest && token.size() <= longest &&
           token.find_first_not_of(alphabet) == std::string::npos;
  }
  if (const auto value = integer_in(token)) return *value >= least && *value <= most;
  const auto real = kind == Kind::real ? real_in(token) : std::nullopt;
  return real && *real >= static_cast<double>(least) && *real <= static_cast<double>(most);
}

std::int64_t InputField::draw_integer(std::optional<std::int64_t> floor,
                                      std::optional<std::int64_t> ceiling,
                                      std::span<const std::int64_t> landmarks,
                                      Random& random) const {
  // Many tokens in a narrow range are flags or codes. Otherwise a few say little of the range.
  const bool is_closed = !is_size && ((seen.size() >= 6 && most - least <= 3) ||
                                      (seen.size() >= 3 && least == 0 && most == 1));
  std::int64_t low = least;
  std::int64_t high = most;
  if (!is_closed) {
    low = least < 0 ? std::min({least, -most, std::int64_t{-6}}) : std::min<std::int64_t>(least, 1);
    constexpr std::array<std::int64_t, 10> scales{10, 10, 10, 10, 10, 10, 10, 30, 30, 100};
    high = std::max({most, -least, random.pick(scales)});
    if (ceiling && *ceiling >= low) high = *ceiling;
    if (floor) high = std::max(high, *floor + 6);
  }
  if (is_size) high = std::min(high, random.happens(0.8) ? 7 : largest_size);
  high = std::max(low, std::min(high, ceiling.value_or(high)));
  low = std::min(high, std::max(low, floor.value_or(low)));

  const std::size_t way = random.below(10);
  std::int64_t value = random.between(low, high);
  if (way < 3) {
    const std::int64_t start = std::clamp<std::int64_t>(-4, low, high);
    value = random.between(start, std::min(high, start + 8));
  } else if (way < 4) {
    value /=
        std::int64_t{1} << random.below(
            1 + static_cast<std::size_t>(std::log2(static_cast<double>(std::max(high, -low)) + 1)));
  } else if (way < 7 && !landmarks.empty()) {
    const std::int64_t near =
        random.pick(landmarks) + (random.happens(0.5) ? 0 : random.between(-2, 2));
    if (near >= low && near <= high) value = near;
  }
  return std::clamp(value, low, high);
}

std::string InputField::draw_real(Random& random) const {
  const std::string& like = random.pick(seen);
  const std::size_t point = like.find('.');
  const double value = static_cast<double>(random.between(std::min<std::int64_t>(least, 0),
                                                          std::max(least, most - 1))) +
                       (static_cast<double>(random.between(1, 1000)) / 1000);
  return fmt::format(
      "{:.{}f}", value,
      point == std::string::npos ? 0 : std::min<std::size_t>(like.size() - point - 1, 9));
}

std::string InputField::draw_word(std::string like, bool is_near, const Literals& literals,
                                  Random& random) const {
  if (seen.empty()) return like;
  const std::set<std::string> distinct(seen.begin(), seen.end());
  const bool is_keyword = std::ranges::all_of(distinct, [&](const std::string& word) {
    return std::ranges::binary_search(literals.words, word);
  });
  if (is_keyword && !is_name && !length && random.happens(0.7)) return random.pick(literals.words);
  const bool repeats = !length && 2 * distinct.size() <= seen.size();
  if (is_name || (is_keyword && !length) || (repeats && random.happens(0.8)))
    return random.pick(seen);

  // In the likes of `12:30`, only the digits may change.
  const bool is_pattern = classes_in(alphabet) == std::set{'0', '.'} &&
                          like.find_first_not_of("0123456789") != std::string::npos && !length;
  if (is_pattern) return with_other_digits(std::move(like), random);
  const std::string letters = letters_like(alphabet, literals, is_near, random);

  const bool may_resize = !length && (shortest < longest || seen.size() == 1);
  if (may_resize && !is_near)
    like.resize(1 +
                random.below(random.happens(0.6) ? 7 : std::clamp<std::size_t>(longest, 7, 60)));
  const std::size_t changed = random.below(like.size());
  if (may_resize && is_near && random.happens(0.5))
    return like.size() > 1 && random.happens(0.5) ? like.erase(changed, 1)
                                                  : like.insert(changed, 1, random.pick(letters));
  for (std::size_t i = 0; i < like.size(); ++i) {
    if (!is_near || i == changed) like[i] = random.pick(letters);
  }
  return like;
}

}  // namespace aprkit::detail
