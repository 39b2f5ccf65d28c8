#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "dtrace.hpp"

namespace aprkit::invariants {
namespace {

/// A record has fewer lines than it needs.
struct CutShort {};

std::string_view stripped(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

/// The first word, and the rest.
std::pair<std::string_view, std::string_view> split_word(std::string_view line) {
  const std::size_t end = std::min(line.find_first_of(" \t"), line.size());
  return {line.substr(0, end), stripped(line.substr(end))};
}

std::string unescaped(std::string_view name) {
  std::string text;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const bool is_escape = name[i] == '\\' && i + 1 < name.size();
    if (is_escape) ++i;
    text += is_escape && name[i] == '_' ? ' ' : name[i];
  }
  return text;
}

/// NaN for one that is missing; empty for text that is no number.
std::optional<Number> parse_number(std::string_view word, Sort sort) {
  if (word == "null" || word == "false") return 0;
  if (word == "true") return 1;
  if (word == "nonsensical" || word == "uninit") return NAN;
  const std::string text(word);
  char* end = nullptr;
  const Number number =
      sort == Sort::real ? std::strtod(text.c_str(), &end) : std::strtold(text.c_str(), &end);
  if (text.empty() || end != text.c_str() + text.size()) return std::nullopt;
  if (!std::isfinite(number)) return NAN;
  if (sort != Sort::real && (number != std::trunc(number) || std::abs(number) >= 0x1p64L))
    return std::nullopt;
  return number;
}

/// `text` includes its quotes.
std::vector<Number> characters_of(std::string_view text) {
  std::vector<Number> characters;
  for (std::size_t i = 1; i + 1 < text.size(); ++i) {
    const bool is_escape = text[i] == '\\' && i + 2 < text.size();
    if (is_escape) ++i;
    const std::size_t control = is_escape ? std::string_view("nrt").find(text[i]) : 3;
    characters.push_back(control < 3 ? std::string_view("\n\r\t")[control] : text[i]);
  }
  return characters;
}

/// Whether a line before a record is no part of it: a header, a comment or a blank.
bool is_between_records(std::string_view line) {
  const std::string_view key = split_word(line).first;
  return key == "decl-version" || key == "input-language" || key == "var-comparability" ||
         line.empty() || line.starts_with('#') || line.starts_with("//");
}

bool is_other_version(std::string_view key, std::string_view value) {
  return key == "decl-version" && value != "2.0";
}

std::optional<TracedValue> parse_value(std::string_view text, const Variable& variable,
                                       std::string_view type) {
  if (text == "nonsensical" || text == "uninit" || (variable.is_sequence && text == "null") ||
      type.starts_with("java.lang.String[") || type.starts_with("string["))
    return TracedValue();
  if (!variable.is_sequence) {
    const auto number = parse_number(text, variable.sort);
    return number ? std::optional(TracedValue{*number}) : std::nullopt;
  }
  std::vector<Number> elements;
  if (text.size() >= 2 && text.front() == '"' && text.back() == '"') {
    elements = characters_of(text);
  } else if (text.size() >= 2 && text.front() == '[' && text.back() == ']') {
    for (auto rest = stripped(text.substr(1, text.size() - 2)); !rest.empty();) {
      const auto [word, more] = split_word(rest);
      const auto number = parse_number(word, variable.sort);
      if (!number) return std::nullopt;
      if (std::isnan(*number)) break;
      elements.push_back(*number);
      rest = more;
    }
  } else {
    return std::nullopt;
  }
  return TracedValue{.elements = std::make_shared<const std::vector<Number>>(std::move(elements))};
}

/// `..f():::EXIT12`, `file.c.f():::ENTER` or `Stack.push(int):::ENTER`.
Point point_named(const std::string& name) {
  const std::size_t colons = std::min(name.rfind(":::"), name.size());
  const std::string place = name.substr(std::min(colons + 3, name.size()));
  const std::string whole = name.substr(0, std::min(name.find('('), colons));
  const std::size_t dot = whole.rfind('.');
  Point point{TracePoint::Kind::loop, whole.substr(dot + 1)};
  if (dot != std::string::npos && !whole.starts_with("..")) point.file = whole.substr(0, dot);
  if (place == "ENTER") point.kind = TracePoint::Kind::entry;
  if (place.starts_with("EXIT")) point.kind = TracePoint::Kind::exit;
  point.line = std::strtoul(
      place.c_str() + std::min(place.find_first_of("0123456789"), place.size()), nullptr, 10);
  return point;
}

/// Returns false for a type that is unknown.
bool set_type(Variable& variable, std::string_view type) {
  const std::string_view base = type.substr(0, type.find('['));
  const std::map<std::string_view, Sort> sorts{
      {"int", Sort::integer},      {"boolean", Sort::boolean},          {"double", Sort::real},
      {"hashcode", Sort::pointer}, {"java.lang.String", Sort::integer}, {"string", Sort::integer}};
  if (!sorts.contains(base)) return false;
  variable.sort = sorts.at(base);
  variable.is_sequence = base != type || base == "java.lang.String" || base == "string";
  return true;
}

void set_groups(Variable& variable, const std::string& text) {
  variable.group = std::atoi(text.c_str());
  if (const std::size_t bracket = text.find('['); bracket != std::string::npos)
    variable.index_group = std::atoi(text.c_str() + bracket + 1);
}

}  // namespace

/// The lines between two blank ones.
class DtraceReader::Record {
public:
  Record(std::vector<std::string_view> lines, const std::string& file, std::size_t first_line)
      : lines_(std::move(lines)), file_(file), first_line_(first_line) {}

  [[nodiscard]] bool has_more() const { return taken_ < lines_.size(); }
  [[nodiscard]] std::string_view peek() const { return has_more() ? lines_[taken_] : ""; }
  std::string_view take() {
    if (!has_more()) throw CutShort();
    return lines_[taken_++];
  }

  /// About the line that was taken last.
  [[noreturn]] void refuse(const std::string& cause) const {
    throw Error(fmt::format("{}:{}: {}.\nGive a trace in Daikon's format, version 2.", file_,
                            first_line_ + std::max<std::size_t>(taken_, 1) - 1, cause));
  }

private:
  std::vector<std::string_view> lines_;
  const std::string& file_;
  std::size_t first_line_;
  std::size_t taken_ = 0;
};

void DtraceReader::read_declaration(Record& record) {
  const std::string name = unescaped(split_word(record.take()).second);
  Point point = point_named(name);
  std::vector<Declared> declared;
  while (record.has_more()) {
    const auto [key, value] = split_word(record.take());
    if (key == "variable") {
      const std::string own = unescaped(value);
      point.variables.push_back({.name = own,
                                 .bits = 64,
                                 .is_c = own != "return" && own.find('(') == std::string::npos,
                                 .is_result = own == "return",
                                 .is_call_count = own.starts_with("calls(")});
      declared.push_back({own, ""});
    }
    if (declared.empty()) continue;
    Variable& variable = point.variables.back();
    if (key == "rep-type") {
      if (!set_type(variable, value))
        record.refuse("there is no rep-type " + excerpt(std::string(value)));
      declared.back().type = value;
    }
    if (key == "comparability" && !ignores_groups_) set_groups(variable, std::string(value));
    if (key == "constant") {
      declared.back().constant = parse_value(value, variable, declared.back().type);
      if (!declared.back().constant) record.refuse("this constant does not fit its rep-type");
    }
  }
  if (std::ranges::count(declared, "", &Declared::type) > 0) throw CutShort();
  const auto [known, is_new] = points_.try_emplace(name, declared_.size());
  if (!is_new && declared_[known->second] != declared)
    record.refuse(excerpt(name) + " was declared before, with other variables");
  if (!is_new) return;
  declared_.push_back(std::move(declared));
  recording_.points.push_back(std::move(point));
}

std::size_t DtraceReader::call_for(const Point& point, const std::string& nonce) {
  std::vector<std::size_t>& open = open_calls_[{point.function, nonce}];
  if (point.kind == TracePoint::Kind::entry) open.push_back(++calls_);
  const std::size_t call = open.empty() ? ++calls_ : open.back();
  if (point.kind == TracePoint::Kind::exit && !open.empty()) open.pop_back();
  if (open.empty()) open_calls_.erase({point.function, nonce});
  return call;
}

void DtraceReader::read_sample(Record& record) {
  const std::string name = unescaped(record.take());
  const auto known = points_.find(name);
  if (known == points_.end()) record.refuse("the point " + excerpt(name) + " is not declared");
  const Point& point = recording_.points[known->second];
  std::string nonce;
  if (record.peek() == "this_invocation_nonce") {
    record.take();
    nonce = record.take();
  }
  std::vector<Observation> values;
  for (const auto& [own, type, constant] : declared_[known->second]) {
    if (constant) {
      values.push_back({*constant});
      continue;
    }
    if (const std::string given = unescaped(record.take()); given != own)
      record.refuse("the variable " + excerpt(own) + " should come here, not " + excerpt(given));
    const auto value = parse_value(record.take(), point.variables[values.size()], type);
    if (!value) record.refuse("this is no value of the type " + type);
    const std::string_view flag = record.take();
    if (flag != "0" && flag != "1" && flag != "2") record.refuse("a modified flag is 0, 1 or 2");
    values.push_back({flag == "2" ? TracedValue() : *value, flag != "0"});
  }
  if (record.has_more())
    record.refuse("the point " + excerpt(name) + " has no variable " +
                  excerpt(std::string(record.take())));
  const std::size_t call = call_for(point, nonce);
  recording_.samples.push_back({known->second, call, call, std::move(values)});
}

bool DtraceReader::read(std::string_view text, const std::string& file) {
  // A last line without its end may be cut anywhere.
  const bool is_whole = stripped(text.substr(text.rfind('\n') + 1)).empty();
  text = text.substr(0, text.rfind('\n') + 1);
  for (std::size_t number = 1; !text.empty();) {
    std::vector<std::string_view> lines;
    std::size_t first = number;
    bool is_closed = false;
    while (!text.empty()) {
      const std::string_view line = stripped(text.substr(0, text.find('\n')));
      text.remove_prefix(text.find('\n') + 1);
      ++number;
      is_closed = line.empty();
      if (is_closed) break;
      if (!lines.empty() || !is_between_records(line)) {
        lines.push_back(line);
        continue;
      }
      const auto [key, value] = split_word(line);
      if (is_other_version(key, value))
        Record({}, file, number - 1).refuse("this is another version");
      if (key == "var-comparability") ignores_groups_ = value == "none";
      first = number;
    }
    if (lines.empty()) continue;
    Record record(std::move(lines), file, first);
    try {
      split_word(record.peek()).first == "ppt" ? read_declaration(record) : read_sample(record);
    } catch (const CutShort&) {
      if (!is_closed) return false;
      record.refuse("the record ends too early");
    }
  }
  return is_whole;
}

}  // namespace aprkit::invariants
