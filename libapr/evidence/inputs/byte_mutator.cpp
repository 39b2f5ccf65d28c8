#include "evidence/inputs/byte_mutator.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <limits>
#include <set>

namespace aprkit::detail {
namespace {

/// Most variations of a longer input keep only so much of it, since short ones run faster.
constexpr std::size_t usual_length = 64UL << 10U;

struct Piece {
  std::size_t begin;
  std::size_t size;
};

bool is_digit(unsigned char byte) { return std::isdigit(byte) != 0; }
bool is_in_word(unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; }

/// The longest run around `at` of bytes that `belongs` accepts, or else the byte at `at`.
Piece run_around(std::string_view text, std::size_t at, bool (*belongs)(unsigned char)) {
  if (!belongs(text[at])) return {at, 1};
  std::size_t begin = at;
  std::size_t end = at;
  while (begin > 0 && belongs(text[begin - 1])) --begin;
  while (end < text.size() && belongs(text[end])) ++end;
  return {begin, end - begin};
}

/// Headers decide most of what follows them, so the start is favoured. The text is not empty.
std::size_t some_position(std::string_view text, Random& random) {
  return random.below(random.happens(0.25) ? std::min<std::size_t>(text.size(), 32) : text.size());
}

/// Mostly one word or sign, and otherwise a few of them. The text is not empty.
Piece some_piece(std::string_view text, Random& random) {
  const Piece first = run_around(text, some_position(text, random), is_in_word);
  if (random.happens(0.6)) return first;
  const std::size_t reach = first.begin + random.below(std::size_t{4} << random.below(5));
  const Piece last = run_around(text, std::min(reach, text.size() - 1), is_in_word);
  return {first.begin, last.begin + last.size - first.begin};
}

class ByteMutator : public InputGenerator {
public:
  ByteMutator(std::vector<Input> examples, Literals literals, bool allows_anything)
      : examples_(std::move(examples)),
        literals_(std::move(literals)),
        allows_anything_(allows_anything),
        is_binary_(std::ranges::any_of(examples_, [](const Input& each) {
          return each.text.find('\0') != std::string::npos;
        })) {
    literals_.numbers.insert(
        literals_.numbers.end(),
        {0, 1, 127, 255, 32767, 65535, std::numeric_limits<std::int32_t>::max(),
         std::numeric_limits<std::uint32_t>::max(), std::numeric_limits<std::int64_t>::max()});
  }

  [[nodiscard]] bool keeps_format() const override { return false; }
  [[nodiscard]] bool reads(const Input& /*input*/) const override { return true; }
  [[nodiscard]] bool is_typical(const Input& /*input*/) const override { return allows_anything_; }

  [[nodiscard]] Input fresh(Random& random) const override {
    const Input& example = random.pick(examples_);
    return mutated(example, 2 + random.below(3), random);
  }

  [[nodiscard]] Input vary(const Input& input, Random& random) const override {
    return mutated(input, random.happens(0.75) ? 1 : 2, random);
  }

  /// As in delta debugging: without each half, then without each quarter, and so on.
  [[nodiscard]] std::vector<Input> reductions(const Input& input) const override {
    constexpr std::size_t most = 62;
    std::vector<Input> inputs;
    std::set<std::string> seen;
    const std::size_t length = input.text.size();
    for (std::size_t size = (length + 1) / 2; size > 0 && inputs.size() < most; size /= 2) {
      // The end goes first, since what comes before it is then still well formed.
      for (std::size_t end = length; end > 0 && inputs.size() < most; end -= std::min(end, size)) {
        Input smaller = input;
        smaller.text.erase(end - std::min(end, size), std::min(end, size));
        if (seen.insert(smaller.text).second) inputs.push_back(std::move(smaller));
      }
    }
    return inputs;
  }

private:
  [[nodiscard]] Input mutated(const Input& input, std::size_t changes, Random& random) const {
    const std::size_t longest = random.happens(0.9) ? usual_length : longest_mutated_input;
    Input result{input.text.substr(0, longest), input.arguments};
    for (; changes > 0; --changes) {
      if (result.text.empty()) {
        result.text = new_piece(random);
      } else if (random.happens(is_binary_ ? 0.6 : 0.05)) {
        change_bytes(result.text, random);
      } else if (!random.happens(0.3) || !change_number(result.text, random)) {
        change_piece(result.text, random);
      }
    }
    result.text.resize(std::min(result.text.size(), longest_mutated_input));
    return result;
  }

  /// One of the program's constants or a limit of a type, or a neighbour of it.
  [[nodiscard]] std::uint64_t new_number(Random& random) const {
    const auto number = static_cast<std::uint64_t>(random.pick(literals_.numbers));
    return number + static_cast<std::uint64_t>(random.between(-1, 1));
  }

  /// Something that the program spells out, or that an example holds.
  [[nodiscard]] std::string new_piece(Random& random) const {
    if (!literals_.words.empty() && random.happens(0.15)) return random.pick(literals_.words);
    if (!literals_.characters.empty() && random.happens(0.15))
      return {random.pick(literals_.characters)};
    const std::string& donor = random.pick(examples_).text;
    if (donor.empty()) return {static_cast<char>(random.between(' ', '~'))};
    const auto [begin, size] = some_piece(donor, random);
    return donor.substr(begin, size);
  }

  /// Flips a bit, or overwrites bytes with a number in either byte order.
  void change_bytes(std::string& text, Random& random) const {
    const std::size_t at = some_position(text, random);
    if (random.happens(0.5)) {
      text[at] = static_cast<char>(static_cast<unsigned char>(text[at]) ^ (1U << random.below(8)));
      return;
    }
    const std::size_t width = std::min(std::size_t{1} << random.below(3), text.size() - at);
    const bool is_big_endian = random.happens(0.5);
    std::uint64_t number = new_number(random);
    for (std::size_t i = 0; i < width; ++i, number >>= 8U)
      text[at + (is_big_endian ? width - 1 - i : i)] = static_cast<char>(number & 0xFFU);
  }

  /// Returns false if the text has no decimal number.
  bool change_number(std::string& text, Random& random) const {
    constexpr const char* digits = "0123456789";
    std::size_t at = text.find_first_of(digits, random.below(text.size()));
    if (at == std::string::npos) at = text.find_first_of(digits);
    if (at == std::string::npos) return false;
    const auto [begin, size] = run_around(text, at, is_digit);
    auto number = static_cast<std::uint64_t>(integer_in(text.substr(begin, size)).value_or(0));
    number = random.happens(0.5) ? new_number(random)
                                 : number + static_cast<std::uint64_t>(random.between(-2, 2));
    text.replace(begin, size, std::to_string(static_cast<std::int64_t>(number)));
    return true;
  }

  void change_piece(std::string& text, Random& random) const {
    enum class Change : std::uint8_t { replace, insert, remove, repeat, cut_off };
    constexpr std::array changes{Change::replace, Change::replace, Change::replace, Change::insert,
                                 Change::insert,  Change::remove,  Change::remove,  Change::repeat,
                                 Change::repeat,  Change::cut_off};
    const auto [begin, size] = some_piece(text, random);
    switch (random.pick(changes)) {
      case Change::replace: text.replace(begin, size, new_piece(random)); break;
      case Change::insert: text.insert(begin, new_piece(random)); break;
      case Change::remove: text.erase(begin, size); break;
      case Change::repeat: {
        // Many copies make a word long, or a nesting deep.
        const std::string piece = text.substr(begin, std::min<std::size_t>(size, 256));
        std::size_t copies = random.happens(0.6) ? 1 : std::size_t{2} << random.below(8);
        for (; copies > 0; --copies) text.insert(begin, piece);
        break;
      }
      case Change::cut_off: text.resize(begin + random.below(size + 1)); break;
    }
  }

  std::vector<Input> examples_;
  Literals literals_;
  bool allows_anything_;
  bool is_binary_;
};

}  // namespace

std::shared_ptr<const InputGenerator> make_byte_mutator(std::vector<Input> examples,
                                                        Literals literals, bool allows_anything) {
  return std::make_shared<ByteMutator>(std::move(examples), std::move(literals), allows_anything);
}

}  // namespace aprkit::detail
