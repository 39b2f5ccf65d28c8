#include "evidence/inputs/text_mutator.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <llvm/ADT/StringExtras.h>

#include "evidence/inputs/byte_mutator.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

enum TokenSort : std::uint8_t { word_token, number_token, quoted_token, sign_token };

struct TextToken {
  TokenSort sort;
  std::size_t begin;
  std::size_t size;
};

std::vector<TextToken> tokens_in(llvm::StringRef text) {
  constexpr std::size_t longest_quotation = 40;
  const auto is_letter = [](char c) { return llvm::isAlnum(c) || c == '_'; };
  std::vector<TextToken> tokens;
  for (std::size_t at = 0; at < text.size();) {
    const llvm::StringRef rest = text.substr(at);
    const char first = rest.front();
    const std::size_t closing = rest.take_front(longest_quotation).find(first, 1);
    TextToken token{sign_token, at, 1};
    if (llvm::isDigit(first)) {
      token = {number_token, at,
               rest.take_while([&](char c) { return is_letter(c) || c == '.'; }).size()};
    } else if (is_letter(first)) {
      token = {word_token, at, rest.take_while(is_letter).size()};
    } else if ((first == '"' || first == '\'') && closing != llvm::StringRef::npos) {
      token = {quoted_token, at, closing + 1};
    } else if (llvm::StringRef("<>=!&|+-*.:").contains(first)) {
      token.size =
          rest.take_while([&](char c) { return c == first || c == '='; }).take_front(3).size();
    }
    if (!llvm::isSpace(first)) tokens.push_back(token);
    at += token.size;
  }
  return tokens;
}

std::vector<Input> as_inputs(std::span<const std::string> texts) {
  std::vector<Input> inputs;
  for (const std::string& text : texts) inputs.push_back({text});
  return inputs;
}

/// Mostly 1, and sometimes up to `most`, which is not 0.
std::size_t some_length(std::size_t most, Random& random) {
  return 1 + random.below(random.happens(0.6) ? std::min<std::size_t>(most, 2) : most);
}

}  // namespace

TextMutator::TextMutator(std::vector<std::string> donors, Literals near, Literals all)
    : donors_(std::move(donors)), near_(std::move(near)) {
  if (donors_.empty()) donors_.emplace_back();
  bytes_ = make_byte_mutator(as_inputs(donors_), std::move(all), false);
  std::array<std::set<std::string>, 4> distinct{
      {{"a"}, {"0"}, {"\"\"", "''"}, {"-", "+", "/", ",", ".", ":"}}};
  for (const std::string& donor : donors_) {
    for (const auto [sort, begin, size] : tokens_in(donor))
      distinct.at(sort).insert(donor.substr(begin, size));
  }
  for (std::size_t sort = 0; sort < distinct.size(); ++sort)
    tokens_.at(sort).assign(distinct.at(sort).begin(), distinct.at(sort).end());
}

void TextMutator::mutate(std::string& text, Random& random) const {
  const bool has_lines = std::ranges::count(text, '\n') > 1;
  if (random.happens(has_lines ? 0.25 : 0.02)) {
    change_lines(text, random);
  } else if (random.happens(0.08)) {
    splice(text, random);
  } else if (random.happens(0.4)) {
    change_token(text, random);
  } else if (random.happens(0.55)) {
    change_character(text, random);
  } else {
    text = bytes_->vary({text}, random).text;
  }
}

void TextMutator::change_character(std::string& text, Random& random) const {
  constexpr std::string_view usual = " \t\r\n\"'\\/%~&#?@:;,.-+_=*[]{}()<>019afzAFZ";
  auto character =
      static_cast<char>(random.happens(0.85) ? random.between(' ', '~') : random.between(1, 255));
  if (random.happens(0.4)) character = random.pick(usual);
  if (!text.empty() && random.happens(0.2)) character = random.pick(text);
  if (!near_.characters.empty() && random.happens(0.3)) character = random.pick(near_.characters);
  // What a program does at either end of its input is often a case of its own.
  std::size_t at = random.below(text.size() + 1);
  if (random.happens(0.15))
    at = random.happens(0.5) ? 0 : text.size() - (text.empty() ? 0 : random.below(2));
  if (at == text.size() || random.happens(0.4)) {
    text.insert(at, 1, character);
  } else if (random.happens(0.3)) {
    text.erase(at, 1);
  } else if (random.happens(0.25)) {
    text[at] = static_cast<char>(llvm::isAlpha(text[at]) && random.happens(0.5)
                                     ? text[at] ^ ('a' ^ 'A')
                                     : text[at] + (random.happens(0.5) ? 1 : -1));
  } else {
    text[at] = character;
  }
}

std::string TextMutator::new_number(Random& random) const {
  constexpr std::array edges{"0",
                             "-0",
                             "0.0",
                             "-0.0",
                             "00",
                             "0.5",
                             "1.0",
                             "-1",
                             "-1.5",
                             "1e2",
                             "1E-2",
                             "1e308",
                             "1e309",
                             "-1e309",
                             "1e-320",
                             "1e-400",
                             "0x10",
                             "255",
                             "256",
                             "65535",
                             "65536",
                             "2147483647",
                             "2147483648",
                             "-2147483648",
                             "4294967296",
                             "9223372036854775807",
                             "9223372036854775808",
                             "-9223372036854775808",
                             "18446744073709551615"};
  if (!near_.numbers.empty() && random.happens(0.3))
    return std::to_string(std::min(random.pick(near_.numbers), INT64_MAX - 1) +
                          random.between(-1, 1));
  return random.happens(0.5) ? std::to_string(random.between(-3, 12)) : random.pick(edges);
}

std::string TextMutator::new_token(std::string_view text, std::size_t sort, Random& random) const {
  if (sort == number_token && random.happens(0.7)) return new_number(random);
  if (!near_.words.empty() && random.happens(0.15)) return random.pick(near_.words);
  // A name that the text has already is likelier to mean something in it.
  std::vector<TextToken> own = random.happens(0.4) ? tokens_in(text) : std::vector<TextToken>();
  std::erase_if(own, [&](const TextToken& token) { return token.sort != sort; });
  if (own.empty()) return random.pick(tokens_.at(sort));
  const TextToken& token = random.pick(own);
  return std::string(text.substr(token.begin, token.size));
}

void TextMutator::change_token(std::string& text, Random& random) const {
  const std::vector<TextToken> tokens = tokens_in(text);
  if (tokens.empty()) {
    text += new_token(text, random.below(tokens_.size()), random);
    return;
  }
  TextToken token = random.pick(tokens);
  // Values can be exchanged more freely than the rest.
  for (int tries = 0; tries < 2 && token.sort != number_token && token.sort != quoted_token;
       ++tries)
    token = random.happens(0.5) ? random.pick(tokens) : token;
  const bool is_sign = token.sort == sign_token;
  const std::size_t sort =
      !is_sign && random.happens(0.25) ? random.below(sign_token) : std::size_t{token.sort};
  if (token.sort == number_token && random.happens(0.15)) {
    text.insert(token.begin, "-");
  } else if (!is_sign && random.happens(0.12)) {
    // Whether case matters is seldom tested.
    const llvm::StringRef word = llvm::StringRef(text).substr(token.begin, token.size);
    text.replace(token.begin, token.size, word == word.lower() ? word.upper() : word.lower());
  } else if (token.sort == quoted_token && random.happens(0.5)) {
    std::string inner = text.substr(token.begin + 1, token.size - 2);
    change_character(inner, random);
    text.replace(token.begin + 1, token.size - 2, inner);
  } else {
    text.replace(token.begin, token.size, new_token(text, sort, random));
  }
}

void TextMutator::change_lines(std::string& text, Random& random) const {
  const std::string old = text;
  std::vector<std::string_view> lines = split_lines(old);
  const auto place = [&] {
    return lines.begin() + static_cast<std::ptrdiff_t>(random.below(lines.size() + 1));
  };
  if (!lines.empty() && random.happens(0.55)) {
    const std::size_t first = random.happens(0.2) ? 0 : random.below(lines.size());
    const auto begin = lines.begin() + static_cast<std::ptrdiff_t>(first);
    lines.erase(begin,
                begin + static_cast<std::ptrdiff_t>(some_length(lines.size() - first, random)));
  } else if (random.happens(0.15)) {
    lines.insert(place(), random.happens(0.6) ? "\n" : " \n");
  } else if (const auto source = split_lines(random.happens(0.5) ? old : random.pick(donors_));
             !source.empty()) {
    const auto some = std::span(source).subspan(random.below(source.size()));
    const auto copied = some.first(some_length(std::min<std::size_t>(some.size(), 8), random));
    lines.insert(place(), copied.begin(), copied.end());
  }
  text = llvm::join(lines, "");
}

void TextMutator::splice(std::string& text, Random& random) const {
  const std::string& donor = random.pick(donors_);
  const std::vector<TextToken> own = tokens_in(text);
  const std::vector<TextToken> others = tokens_in(donor);
  if (own.empty() || others.empty() || random.happens(0.25)) {
    text = donor;
    return;
  }
  // Two texts most likely fit together where they have the same token.
  const TextToken& cut = random.pick(own);
  TextToken joint = random.pick(others);
  for (int tries = 0; tries < 8 && donor[joint.begin] != text[cut.begin]; ++tries)
    joint = random.pick(others);
  text = random.happens(0.5) ? text.substr(0, cut.begin) + donor.substr(joint.begin)
                             : donor.substr(0, joint.begin) + text.substr(cut.begin);
}

void steer_text(std::string& text, std::int64_t seen, std::int64_t wanted, Random& random) {
  constexpr std::int64_t most_growth = 9000;
  const std::string byte(1, static_cast<char>(seen));
  const bool are_bytes = std::max(std::abs(seen), std::abs(wanted)) < 256;
  const std::array<std::pair<std::string, std::string>, 2> spellings{
      {{are_bytes ? byte : "", {static_cast<char>(wanted)}},
       {std::to_string(seen), std::to_string(wanted)}}};
  for (const auto& [old, other] : spellings) {
    std::size_t at = text.find(old, random.below(text.size() + 1));
    if (at == std::string::npos) at = text.find(old);
    if (old.empty() || at == std::string::npos || random.happens(0.25)) continue;
    text.replace(at, old.size(), other);
    return;
  }
  if (text.empty() || std::abs(wanted - seen) > most_growth) return;
  const std::size_t at = random.below(text.size());
  const auto change = static_cast<std::size_t>(std::abs(wanted - seen));
  if (wanted > seen) {
    text.insert(at, change, text[at]);
  } else {
    text.erase(at, change);
  }
}

std::vector<std::string> shorter_texts(const std::string& text, std::size_t most) {
  std::vector<std::string> texts;
  std::set<std::string> seen;
  const auto cut = [&](const std::vector<std::size_t>& ends) {
    const std::size_t count = ends.size() - 1;
    for (std::size_t size = (count + 1) / 2; size > 0; size = size > 4 ? size / 2 : size - 1) {
      const std::size_t stride = size > 4 ? size : 1;
      for (std::size_t end = count; end >= size && texts.size() < most; end -= stride) {
        std::string shorter = text.substr(0, ends[end - size]) + text.substr(ends[end]);
        if (seen.insert(shorter).second) texts.push_back(std::move(shorter));
      }
    }
  };
  std::vector<std::size_t> ends{0};
  for (const std::string_view line : split_lines(text)) ends.push_back(ends.back() + line.size());
  if (ends.size() > 2) cut(ends);
  ends.resize(text.size() + 1);
  std::iota(ends.begin(), ends.end(), 0);
  cut(ends);
  return texts;
}

}  // namespace aprkit::detail
