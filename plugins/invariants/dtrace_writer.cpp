#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "dtrace.hpp"
#include "spelling.hpp"

namespace aprkit::invariants {
namespace {

std::string escaped(std::string_view name) {
  std::string text;
  for (const char each : name) {
    if (each == ' ' || each == '\\') text += '\\';
    text += each == ' ' ? '_' : each;
  }
  return text;
}

/// A name with a file stands for a function that shares its own with another.
std::string name_of(const Point& point, std::span<const Point> all) {
  const bool is_shared = std::ranges::any_of(all, [&](const Point& other) {
    return other.function == point.function && other.file != point.file;
  });
  const std::string start =
      escaped(fmt::format("{}.{}():::", is_shared ? point.file : ".", point.function));
  if (point.kind == TracePoint::Kind::entry) return start + "ENTER";
  return fmt::format("{}{}{}", start, point.kind == TracePoint::Kind::exit ? "EXIT" : "LOOP",
                     point.line);
}

std::string owner_of(const Variable& sequence) {
  const std::size_t range = sequence.name.find("[..]");
  return range != std::string::npos ? sequence.name.substr(0, range) : "&" + sequence.name;
}

/// Daikon wants each sequence to have an enclosing variable that is declared. For each variable of
/// the point, this has the name of one that must be declared before it, with no values; or nothing.
std::vector<std::string> missing_owners(const Point& point) {
  std::set<std::string> declared;
  for (const Variable& variable : point.variables) declared.insert(variable.name);
  std::vector<std::string> owners;
  for (const Variable& variable : point.variables) {
    const bool is_missing = variable.is_sequence && declared.insert(owner_of(variable)).second;
    owners.push_back(is_missing ? owner_of(variable) : "");
  }
  return owners;
}

std::string declare(const Variable& variable) {
  constexpr std::array types{"int", "boolean", "double", "hashcode"};
  const std::string type = types.at(static_cast<std::size_t>(variable.sort)) +
                           std::string(variable.is_sequence ? "[]" : "");
  std::string text = fmt::format("  variable {}\n    var-kind ", escaped(variable.name));
  if (variable.is_sequence) {
    text += "array\n    enclosing-var " + escaped(owner_of(variable));
  } else {
    text += variable.is_result ? "return" : "variable";
  }
  text += fmt::format("{0}\n    dec-type {1}\n    rep-type {1}\n    comparability {2}",
                      variable.is_sequence ? "\n    array 1" : "", type, variable.group);
  return text + (variable.is_sequence ? fmt::format("[{}]\n", variable.index_group) : "\n");
}

std::string spell_value(const TracedValue& value, Sort sort) {
  const auto spell_one = [&](Number number) {
    return sort == Sort::pointer && number == 0 ? "null" : spell(number);
  };
  if (!value.elements) return spell_one(value.number);
  std::vector<std::string> parts;
  std::ranges::transform(*value.elements, std::back_inserter(parts), spell_one);
  return fmt::format("[{}]", fmt::join(parts, " "));
}

}  // namespace

std::string write_dtrace(const Recording& recording) {
  std::string text = "decl-version 2.0\ninput-language C/C++\nvar-comparability implicit\n";
  std::vector<std::string> names;
  std::vector<std::vector<std::string>> owners;
  for (const Point& point : recording.points) {
    constexpr std::array kinds{"enter", "point", "subexit"};
    text += fmt::format("\nppt {}\n  ppt-type {}\n",
                        names.emplace_back(name_of(point, recording.points)),
                        kinds.at(static_cast<std::size_t>(point.kind)));
    const std::vector<std::string>& missing = owners.emplace_back(missing_owners(point));
    for (std::size_t i = 0; i < missing.size(); ++i) {
      if (!missing[i].empty()) text += declare({.name = missing[i], .sort = Sort::pointer});
      text += declare(point.variables[i]);
    }
  }
  std::map<std::size_t, std::size_t> nonces;
  for (const Recording::Sample& sample : recording.samples) {
    text += fmt::format("\n{}\nthis_invocation_nonce\n{}\n", names[sample.point],
                        nonces.try_emplace(sample.call, nonces.size()).first->second);
    const std::vector<Variable>& variables = recording.points[sample.point].variables;
    for (std::size_t i = 0; i < variables.size(); ++i) {
      const auto& [value, is_fresh] = sample.values[i];
      if (const std::string& owner = owners[sample.point][i]; !owner.empty())
        text += escaped(owner) + "\nnonsensical\n2\n";
      text += escaped(variables[i].name) + "\n";
      text += value.elements || !std::isnan(value.number)
                  ? spell_value(value, variables[i].sort) + (is_fresh ? "\n1\n" : "\n0\n")
                  : "nonsensical\n2\n";
    }
  }
  return text + "\n";
}

}  // namespace aprkit::invariants
