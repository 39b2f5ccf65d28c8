#include "evidence/inputs/input_format.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr std::int64_t most_columns = 8;
constexpr std::size_t most_sections = 10;
constexpr std::size_t most_formats = 3;

std::size_t lines_in(const Document& document) {
  std::size_t count = 0;
  for (const Lines& section : document) count += section.size();
  return count;
}

/// Adds the lines of the next section to the document, if they fit it.
bool take_section(const Section& section, const Lines& lines, Document& document) {
  const std::size_t first = lines_in(document);
  const std::size_t left = lines.size() - std::min(first, lines.size());
  const auto count = section.lines.kind == Extent::Kind::free ? left : section.lines.in(document);
  const auto width = section.width.in(document);
  if (!count || (!width && section.width.kind != Extent::Kind::free)) return false;
  Lines own;
  // An empty list at the very end has lost its line.
  if (*count == 1 && left == 0 && width == 0) own.emplace_back();
  for (std::size_t i = 0; own.size() < *count; ++i) {
    if (i == left || (width && lines[first + i].size() != *width)) return false;
    own.push_back(lines[first + i]);
  }
  document.push_back(std::move(own));
  return true;
}

/// A format for the beginning of every example.
struct Guess {
  InputFormat format;
  std::vector<Document> documents;
};

/// Finds formats in order of cost. A count that the input states explains its lines most cheaply,
/// but less so if it is 1 or 2 in every example, which is often chance.
class Inference {
public:
  explicit Inference(std::span<const Lines> examples) : examples_(examples) {}

  std::vector<InputFormat> run() {
    constexpr std::size_t most_steps = 300;
    constexpr double margin = 1;
    std::vector<InputFormat> found;
    double best = 0;
    queue_.emplace(0, Guess{{}, std::vector<Document>(examples_.size())});
    for (std::size_t step = 0; step < most_steps && !queue_.empty() && found.size() < most_formats;
         ++step) {
      auto entry = queue_.extract(queue_.begin());
      if (!found.empty() && entry.key() > best + margin) break;
      if (std::ranges::max(lines_left(entry.mapped())) > 0) {
        extend(entry.mapped(), entry.key());
        continue;
      }
      if (found.empty()) best = entry.key();
      found.push_back(std::move(entry.mapped().format));
    }
    if (found.empty()) found.push_back({{{Extent::Kind::free}, {Extent::Kind::free}}});
    return found;
  }

private:
  using Priced = std::pair<Extent, double>;

  [[nodiscard]] std::vector<std::size_t> lines_left(const Guess& guess) const {
    std::vector<std::size_t> left(examples_.size());
    for (std::size_t i = 0; i < left.size(); ++i)
      left[i] = examples_[i].size() - std::min(examples_[i].size(), lines_in(guess.documents[i]));
    return left;
  }

  static std::vector<Priced> sizes(const Guess& guess, std::int64_t offset) {
    std::vector<Priced> result;
    for (std::size_t section = 0; section < guess.format.size(); ++section) {
      for (std::size_t column = 0;
           guess.format[section].has_slots() && column < guess.format[section].field_count();
           ++column) {
        const Extent extent{Extent::Kind::sized, offset, {section, column}};
        std::size_t largest = 0;
        for (const Document& document : guess.documents)
          largest = std::max(largest, extent.in(document).value_or(0));
        const auto uses = std::ranges::count_if(guess.format, [&](const Section& earlier) {
          return std::ranges::any_of(
              std::array{earlier.lines, earlier.width}, [&](const Extent& used) {
                return used.kind == Extent::Kind::sized && used.size == extent.size;
              });
        });
        if (largest > (offset == 0 ? 0 : 1)) {
          result.emplace_back(
              extent, (largest <= 2 ? 0.22 : 0) + (offset == 0 ? 0 : 0.4) +
                          (0.3 * static_cast<double>(uses)) +
                          (0.01 * static_cast<double>(guess.format.size() - section + column)));
        }
      }
    }
    return result;
  }

  void extend(const Guess& guess, double cost) {
    const std::vector<std::size_t> left = lines_left(guess);
    const auto [fewest, most] = std::ranges::minmax(left);
    std::vector<Priced> heights = sizes(guess, 0);
    std::vector<Priced> widths = heights;
    std::ranges::copy(sizes(guess, -1), std::back_inserter(heights));
    heights.push_back({{Extent::Kind::fixed, 1}, 0});
    if (most > 1 || fewest < most)
      heights.emplace_back(fewest == most
                               ? Extent{Extent::Kind::fixed, static_cast<std::int64_t>(most)}
                               : Extent{Extent::Kind::free},
                           2.2);

    const auto longest = static_cast<std::size_t>(std::ranges::max_element(left) - left.begin());
    const auto next_width = std::ssize(examples_[longest][examples_[longest].size() - most]);
    widths.push_back({{Extent::Kind::fixed, next_width},
                      0.25 * static_cast<double>(std::min(next_width, most_columns))});
    widths.push_back({{Extent::Kind::free}, 3});
    for (const auto& [height, cost_of_height] : heights) {
      for (const auto& [width, cost_of_width] : widths)
        add(guess, {height, width}, cost + 1 + cost_of_height + cost_of_width);
    }
  }

  void add(Guess guess, const Section& section, double cost) {
    if (guess.format.size() == most_sections) return;
    std::map<std::size_t, std::set<bool>> sorts;
    for (std::size_t i = 0; i < examples_.size(); ++i) {
      if (!take_section(section, examples_[i], guess.documents[i])) return;
      for (const Line& line : guess.documents[i].back()) {
        for (std::size_t column = 0; column < line.size(); ++column)
          sorts[section.has_columns() ? column : 0].insert(
              line[column].find_first_not_of("0123456789-.") == std::string::npos);
      }
    }
    // Numbers and words in one field are seldom the same thing.
    if (std::ranges::any_of(sorts, [](const auto& field) { return field.second.size() > 1; }))
      cost += 2;
    guess.format.push_back(section);
    queue_.emplace(cost, std::move(guess));
  }

  std::span<const Lines> examples_;
  std::multimap<double, Guess> queue_;
};

}  // namespace

std::optional<std::size_t> Extent::in(const Document& document) const {
  const auto base = kind == Kind::sized ? value_of(size, document) : 0;
  if (kind == Kind::free || !base || *base < 0 || *base + count < 0) return std::nullopt;
  return static_cast<std::size_t>(*base + count);
}

bool Section::has_columns() const {
  return width.kind == Extent::Kind::fixed && width.count > 0 && width.count <= most_columns;
}

Lines split_into_tokens(std::string_view text) {
  Lines lines;
  for (std::string_view rest : split_lines(trim_end(text))) {
    Line& line = lines.emplace_back();
    while (!(rest = trim(rest)).empty()) {
      line.emplace_back(rest.substr(0, rest.find_first_of(white_space)));
      rest.remove_prefix(line.back().size());
    }
  }
  return lines;
}

std::optional<std::int64_t> integer_in(std::string_view token) {
  // There must be room to calculate with it.
  constexpr std::int64_t largest = INT64_MAX / 4;
  std::int64_t value = 0;
  std::from_chars(token.begin(), token.end(), value);
  if (value > largest || value < -largest || std::to_string(value) != token) return std::nullopt;
  return value;
}

std::optional<std::int64_t> value_of(Slot slot, const Document& document) {
  return integer_in(document.at(slot.section).at(0).at(slot.column));
}

std::optional<Document> parse_input(const InputFormat& format, const Lines& lines) {
  Document document;
  for (const Section& section : format) {
    if (!take_section(section, lines, document)) return std::nullopt;
  }
  return lines_in(document) >= lines.size() ? std::optional(std::move(document)) : std::nullopt;
}

std::vector<InputFormat> infer_formats(std::span<const Lines> examples) {
  if (examples.empty()) return {InputFormat()};
  return Inference(examples).run();
}

}  // namespace aprkit::detail
