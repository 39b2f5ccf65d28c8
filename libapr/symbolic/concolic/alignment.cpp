#include "symbolic/concolic/alignment.hpp"

#include <algorithm>
#include <charconv>

#include "support/text.hpp"

namespace aprkit::detail::concolic {
namespace {

constexpr std::string_view digits = "0123456789";

bool is_one_of(std::string_view set, std::string_view text, std::size_t offset) {
  return offset < text.size() && set.find(text[offset]) != std::string_view::npos;
}

class Aligner {
public:
  Aligner(std::string_view actual, std::string_view expected)
      : actual_(actual), expected_(expected) {}

  Alignment run(std::span<const PrintedValue> values) {
    Alignment result{std::vector<std::optional<std::int64_t>>(values.size())};
    bool agrees = true;
    for (std::size_t i = 0; agrees && i < values.size(); ++i) {
      const PrintedValue& value = values[i];
      std::size_t start = actual_.find(value.text, std::max(at_, value.least_offset));
      if (start == std::string_view::npos || is_one_of(white_space, value.text, 0)) continue;
      const std::size_t end = start + value.text.size();
      while (!value.is_character && start > std::max(at_, value.least_offset) &&
             actual_[start - 1] == '0')
        --start;
      agrees = match_up_to(start);
      if (agrees) result.wanted[i] = take(value, end);
      agrees = result.wanted[i].has_value();
    }
    if (!agrees || !match_up_to(actual_.size()) || matched_ < expected_.size())
      result.mismatch = at_;
    result.agreement = matched_;
    return result;
  }

private:
  bool match_up_to(std::size_t end) {
    for (;; ++at_) {
      while (is_one_of(white_space, expected_, matched_)) ++matched_;
      if (at_ >= end) return true;
      if (is_one_of(white_space, actual_, at_)) continue;
      if (matched_ == expected_.size() || expected_[matched_] != actual_[at_]) return false;
      ++matched_;
    }
  }

  /// Reads the counterpart of a value that ends at `end`.
  std::optional<std::int64_t> take(const PrintedValue& value, std::size_t end) {
    std::string_view rest = expected_.substr(matched_);
    // Where more digits follow at once, only its length tells where a number ends.
    if (value.is_character || is_one_of(digits, actual_, end)) rest = rest.substr(0, end - at_);
    if (rest.empty()) return std::nullopt;
    std::uint64_t size = static_cast<unsigned char>(rest.front());
    const bool is_negative = !value.is_character && rest.front() == '-';
    const char* last = rest.data() + 1;
    if (!value.is_character) {
      const auto read =
          std::from_chars(rest.data() + (is_negative ? 1 : 0), rest.data() + rest.size(), size);
      if (read.ec != std::errc()) return std::nullopt;
      last = read.ptr;
    }
    matched_ += last - rest.data();
    at_ = end;
    return static_cast<std::int64_t>(is_negative ? 0 - size : size);
  }

  std::string_view actual_;
  std::string_view expected_;
  std::size_t at_ = 0;
  std::size_t matched_ = 0;
};

}  // namespace

Alignment align(std::string_view actual, std::span<const PrintedValue> values,
                std::string_view expected) {
  return Aligner(actual, expected).run(values);
}

}  // namespace aprkit::detail::concolic
