// Reading, writing and checking inputs; generator_writer.cpp makes new ones.

#include "evidence/inputs/generator.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace aprkit::detail {
namespace {

constexpr std::size_t most_reductions = 48;

std::vector<std::string> simpler_tokens(const InputField& field, const std::string& token) {
  if (field.kind == InputField::Kind::word) {
    if (field.length || field.is_name || token.size() < 2 || field.shortest == field.longest)
      return {};
    return {token.substr(0, token.size() / 2), token.substr(1)};
  }
  const auto value = integer_in(token);
  if (!value) return {};
  const std::int64_t goal = *value > 0 && field.least > 0 ? 1 : 0;
  std::vector<std::string> tokens;
  for (const std::int64_t other :
       {goal, (*value + goal) / 2, *value - std::clamp<std::int64_t>(*value - goal, -1, 1)}) {
    if (tokens.empty() || tokens.back() != std::to_string(other))
      tokens.push_back(std::to_string(other));
  }
  return tokens;
}

bool any_has_arguments(std::span<const Input> examples) {
  return std::ranges::any_of(examples, [](const Input& each) { return !each.arguments.empty(); });
}

Lines lines_of(const Input& input, bool with_arguments) {
  Lines lines = split_into_tokens(input.text);
  if (with_arguments) lines.insert(lines.begin(), input.arguments);
  return lines;
}

/// Whether the token keeps to its field's relations with the rest of the document.
bool keeps_bounds(const InputField& field, const Document& document, const Line& line,
                  std::size_t column) {
  const auto value = integer_in(line[column]);
  return (!field.length || value_of(*field.length, document) == std::ssize(line[column])) &&
         (!field.follows_neighbour || integer_in(line[column - 1]) <= value) &&
         std::ranges::all_of(field.ceilings,
                             [&](Slot slot) { return value <= value_of(slot, document); }) &&
         std::ranges::all_of(field.floors,
                             [&](Slot slot) { return value >= value_of(slot, document); });
}

}  // namespace

std::vector<Generator> Generator::all_for(std::span<const Input> examples,
                                          const Literals& literals) {
  std::vector<Lines> split;
  for (const Input& example : examples)
    split.push_back(lines_of(example, any_has_arguments(examples)));
  std::vector<Generator> generators;
  for (InputFormat& format : infer_formats(split))
    generators.push_back({std::move(format), examples, literals});
  return generators;
}

Generator::Generator(InputFormat format, std::span<const Input> examples, Literals literals)
    : format_(std::move(format)),
      has_arguments_(any_has_arguments(examples)),
      literals_(std::move(literals)) {
  for (const Input& example : examples) {
    if (example.text.find("\r\n") != std::string::npos) line_end_ = "\r\n";
    if (auto document = read(example)) examples_.push_back(std::move(*document));
  }
  for (std::size_t section = 0; section < format_.size(); ++section) {
    std::vector<InputField>& fields = fields_.emplace_back();
    for (std::size_t column = 0; column < format_[section].field_count(); ++column) {
      fields.push_back(InputField::learn(format_, examples_, section, column));
      fields.back().is_name = has_arguments_ && section == 0;
      if (const auto length = fields.back().length)
        fields_[length->section][length->column].is_size = true;
    }
    for (const Extent& extent : {format_[section].lines, format_[section].width}) {
      if (extent.kind == Extent::Kind::sized)
        fields_[extent.size.section][extent.size.column].is_size = true;
    }
  }
}

std::optional<Document> Generator::read(const Input& input) const {
  return parse_input(format_, lines_of(input, has_arguments_));
}

Input Generator::write(const Document& document) const {
  Input input;
  bool is_arguments = has_arguments_;
  for (const Lines& section : document) {
    for (const Line& line : section) {
      if (std::exchange(is_arguments, false)) {
        input.arguments = line;
      } else {
        input.text += fmt::format("{}{}", fmt::join(line, " "), line_end_);
      }
    }
  }
  return input;
}

bool Generator::is_typical(const Document& document, std::size_t section) const {
  std::vector<std::vector<std::optional<std::int64_t>>> values(fields_[section].size());
  for (const Line& line : document[section]) {
    for (std::size_t column = 0; column < line.size(); ++column) {
      const InputField& own = field(section, column);
      if (!own.covers(line[column]) || !keeps_bounds(own, document, line, column)) return false;
      values[std::min(column, values.size() - 1)].push_back(integer_in(line[column]));
    }
  }
  for (std::size_t column = 0; column < values.size(); ++column) {
    const InputField& own = field(section, column);
    const auto& list = values[column];
    if ((own.is_sorted && !std::ranges::is_sorted(list)) ||
        (own.is_distinct && std::set(list.begin(), list.end()).size() < list.size())) {
      return false;
    }
  }
  // Where no size says how much there is, there must be no less than in some example.
  const auto tokens = [&](const Document& each) {
    std::size_t count = 0;
    for (const Line& line : each[section]) count += line.size();
    return count;
  };
  return std::ranges::any_of(
      examples_, [&](const Document& example) { return tokens(example) <= tokens(document); });
}

bool Generator::is_typical(const Document& document) const {
  for (std::size_t section = 0; section < format_.size(); ++section) {
    if (!is_typical(document, section)) return false;
  }
  return true;
}

bool Generator::trim_to_sizes(Document& document) const {
  const auto cut = [](auto& items, std::optional<std::size_t> size) {
    if (size > items.size()) return false;
    items.resize(size.value_or(items.size()));
    return true;
  };
  for (std::size_t section = 0; section < format_.size(); ++section) {
    if (!cut(document[section], format_[section].lines.in(document))) return false;
    for (Line& line : document[section]) {
      if (!cut(line, format_[section].width.in(document))) return false;
      for (std::size_t column = 0; column < line.size(); ++column) {
        const auto length = field(section, column).length;
        if (length && (!cut(line[column], Extent{Extent::Kind::sized, 0, *length}.in(document)) ||
                       line[column].empty()))
          return false;
      }
    }
  }
  return true;
}

void Generator::reduce_line(const Document& document, std::size_t section, std::size_t row,
                            std::vector<Document>& shorter, std::vector<Document>& smaller) const {
  const Line& line = document[section][row];
  if (format_[section].lines.kind == Extent::Kind::free && document[section].size() > 1) {
    Lines& lines = shorter.emplace_back(document)[section];
    lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(row));
  }
  if (format_[section].width.kind == Extent::Kind::free && line.size() > 1)
    shorter.emplace_back(document)[section][row].pop_back();
  for (std::size_t column = 0; column < line.size() && smaller.size() < most_reductions; ++column) {
    const InputField& own = field(section, column);
    for (std::string& token : simpler_tokens(own, line[column])) {
      Document changed = document;
      changed[section][row][column] = std::move(token);
      if (changed != document && trim_to_sizes(changed))
        (own.is_size ? shorter : smaller).push_back(std::move(changed));
    }
  }
}

std::vector<Document> Generator::reductions(const Document& document) const {
  std::vector<Document> shorter;
  std::vector<Document> smaller;
  for (std::size_t section = 0; section < format_.size(); ++section) {
    for (std::size_t row = 0; row < document[section].size() &&
                              std::max(shorter.size(), smaller.size()) < most_reductions;
         ++row)
      reduce_line(document, section, row, shorter, smaller);
  }
  std::ranges::move(smaller, std::back_inserter(shorter));
  shorter.resize(std::min(shorter.size(), most_reductions));
  return shorter;
}

}  // namespace aprkit::detail
