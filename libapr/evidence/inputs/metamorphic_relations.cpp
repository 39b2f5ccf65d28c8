#include "evidence/inputs/metamorphic_relations.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace aprkit::detail {
namespace {

using Kind = InputField::Kind;

bool is_quantity(const InputField& field) { return field.kind == Kind::integer && !field.is_size; }

void add_orders(const Generator& generator, std::size_t section, std::vector<Transformation>& all) {
  const auto add = [&](std::string description, const std::function<void(Line&)>& change) {
    all.push_back({std::move(description),
                   [section, change](Document& document) {
                     std::ranges::for_each(document[section], change);
                   },
                   true});
  };
  const Section& own = generator.format()[section];
  const InputField& first = generator.field(section, 0);
  if (own.lines.kind != Extent::Kind::fixed || own.lines.count > 1)
    all.push_back({"when the rows are reversed",
                   [section](Document& document) { std::ranges::reverse(document[section]); },
                   true});
  if (!own.has_columns())
    add("when the list is reversed", [](Line& line) { std::ranges::reverse(line); });
  if (own.field_count() == 1 && first.kind == Kind::word && !first.is_name)
    add("when the text is mirrored",
        [](Line& line) { std::ranges::for_each(line, std::ranges::reverse); });
  for (std::size_t right = 1; right < own.field_count(); ++right) {
    for (std::size_t left = right - std::min<std::size_t>(right, 2); left < right; ++left) {
      const InputField& one = generator.field(section, left);
      const InputField& other = generator.field(section, right);
      if (one.kind != other.kind || one.is_size || other.is_size) continue;
      add(fmt::format("when values {} and {} of a line are swapped", left + 1, right + 1),
          [left, right](Line& line) { std::swap(line[left], line[right]); });
    }
  }
}

/// Changes every token for whose section and field `applies` holds.
template <class Applies, class Change>
std::function<void(Document&)> everywhere(const Generator& generator, Applies applies,
                                          Change change) {
  return [&generator, applies, change](Document& document) {
    for (std::size_t section = 0; section < document.size(); ++section) {
      for (Line& line : document[section]) {
        for (std::size_t column = 0; column < line.size(); ++column) {
          const InputField& field = generator.field(section, column);
          if (applies(generator.format()[section], field)) change(line[column], field);
        }
      }
    }
  };
}

auto times_plus(std::int64_t factor, std::int64_t term) {
  return [factor, term](std::string& token, const InputField& /*field*/) {
    token = std::to_string((factor * integer_in(token).value_or(0)) + term);
  };
}

void add_values(const Generator& generator, std::vector<Transformation>& all) {
  const auto is_code = [](const InputField& field) {
    return field.most - field.least <= 1 && field.seen.size() > 2;
  };
  const auto any = [=](const Section& /*section*/, const InputField& field) {
    return is_quantity(field) && !is_code(field);
  };
  const auto listed = [=](const Section& section, const InputField& field) {
    return any(section, field) && !section.has_slots();
  };
  const auto has_sign = [](const Section& /*section*/, const InputField& field) {
    return is_quantity(field) && field.least < 0;
  };
  const auto is_text = [](const Section& /*section*/, const InputField& field) {
    return field.kind == Kind::word && !field.is_name && field.alphabet.size() > 1;
  };
  all.push_back(
      {"when every listed value is raised by 3", everywhere(generator, listed, times_plus(1, 3))});
  all.push_back({"when every value is doubled", everywhere(generator, any, times_plus(2, 0))});
  all.push_back({"when the signs are turned", everywhere(generator, has_sign, times_plus(-1, 0))});
  all.push_back({"when the letters are exchanged",
                 everywhere(generator, is_text, [](std::string& token, const InputField& field) {
                   for (char& letter : token) {
                     if (const std::size_t at = field.alphabet.find(letter);
                         at != std::string::npos)
                       letter = field.alphabet[(at + 1) % field.alphabet.size()];
                   }
                 })});
}

}  // namespace

std::vector<Transformation> transformations_of(const Generator& generator) {
  const InputFormat& format = generator.format();
  std::vector<Transformation> all;
  for (std::size_t section = 0; section < format.size(); ++section)
    add_orders(generator, section, all);
  add_values(generator, all);
  for (std::size_t section = 0, number = 0; section < format.size(); ++section) {
    for (std::size_t column = 0;
         format[section].has_slots() && column < format[section].field_count(); ++column) {
      ++number;
      const InputField& field = generator.field(section, column);
      if (!is_quantity(field)) continue;
      all.push_back({fmt::format("when value {} is raised by 1", number),
                     [section, column, &field](Document& document) {
                       times_plus(1, 1)(document[section].front()[column], field);
                     },
                     false, true});
    }
  }
  return all;
}

}  // namespace aprkit::detail
