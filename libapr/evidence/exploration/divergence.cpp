#include "evidence/exploration/divergence.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include "support/text.hpp"

namespace aprkit::detail::exploration {
namespace {

using Part = Divergence::Part;

/// Without the addresses and times that tests like to print.
std::string without_chance(std::string_view text) {
  std::string result;
  for (llvm::StringRef rest = text; !rest.empty();) {
    const bool is_hexadecimal = rest.starts_with("0x");
    const llvm::StringRef number =
        is_hexadecimal ? rest.take_front(2 + rest.drop_front(2).take_while(llvm::isHexDigit).size())
                       : rest.take_while(llvm::isDigit);
    const llvm::StringRef piece = number.empty() ? rest.take_front() : number;
    rest = rest.drop_front(piece.size());
    const bool is_chance =
        (is_hexadecimal && number.size() >= 12) || (!number.empty() && rest.starts_with(" ms"));
    result += is_chance ? "#" : piece;
  }
  return result;
}

/// What is left of a text if numbers and quotations do not count.
std::string outline_of_text(std::string_view text) {
  constexpr std::size_t longest = 80;
  std::string outline;
  for (const char character : text.substr(0, std::min(longest, text.find_first_of("'\"`\n")))) {
    if (!llvm::isDigit(character)) outline += character;
  }
  return outline;
}

/// That of the first line of messages which `other` lacks. Its start may only name a file.
std::string outline_of_new_message(std::string_view errors, std::string_view other) {
  for (const std::string_view line : split_lines(errors)) {
    if (other.find(line) != std::string_view::npos) continue;
    const std::size_t colon = line.substr(0, line.find_first_of("'\"`")).rfind(": ");
    return outline_of_text(line.substr(colon == std::string_view::npos ? 0 : colon));
  }
  return "";
}

bool is_same_value(const LoggedValue* some, const LoggedValue* other) {
  if (some == nullptr || other == nullptr) return some == other;
  return some->kind == other->kind && some->text == other->text &&
         (some->has_address() || some->number == other->number);
}

std::string sort_of_value(const std::string& shown) {
  if (shown.starts_with('"')) return shown.size() == 2 ? "empty" : "text";
  if (shown == "0" || !llvm::isDigit(shown.back())) return shown;
  return shown.starts_with('-') ? "negative" : "positive";
}

class CallComparer {
public:
  CallComparer(const CallTable& old_table, const CallTable& new_table)
      : old_table_(old_table), new_table_(new_table) {}

  [[nodiscard]] bool is_same_function(const LoggedCall& before, const LoggedCall& after) const {
    return before.function < old_table_.functions.size() &&
           after.function < new_table_.functions.size() &&
           old_table_.functions[before.function]->name ==
               new_table_.functions[after.function]->name;
  }

  /// What neither call has changed is the test's own, and may never have been set.
  [[nodiscard]] std::vector<Part> parts(const LoggedCall& before, const LoggedCall& after) const {
    std::vector<Part> found;
    if (before.has_returned != after.has_returned) return found;
    for (const LoggedValue& now : after.after) {
      const LoggedValue* then = value_at(before.after, now.path);
      if (then == nullptr || is_same_value(then, &now) ||
          then->kind == LoggedValue::Kind::unreadable || now.kind == LoggedValue::Kind::unreadable)
        continue;
      if (!is_same_value(value_at(before.before, now.path), then) ||
          !is_same_value(value_at(after.before, now.path), &now))
        found.push_back(
            {now.path, shown_value(*then, old_table_), shown_value(now, new_table_), true});
    }
    std::erase_if(found, [](const Part& part) { return part.before == part.after; });
    return found;
  }

private:
  const CallTable& old_table_;
  const CallTable& new_table_;
};

Divergence compare_calls(const Outcome& before, const Outcome& after, const CallComparer& comparer,
                         const std::set<std::string>& noise) {
  const auto old_calls = std::span(before.log.calls).subspan(before.log.varied);
  const auto new_calls = std::span(after.log.calls).subspan(after.log.varied);
  Divergence result;
  for (std::size_t i = 0; i < std::min(old_calls.size(), new_calls.size()); ++i) {
    if (!comparer.is_same_function(old_calls[i], new_calls[i])) break;
    result.call = i;
    result.parts = comparer.parts(old_calls[i], new_calls[i]);
    std::erase_if(result.parts, [&](const Part& part) { return noise.contains(part.name); });
    if (result.parts.empty()) continue;
    const Part& first = result.parts.front();
    result.kind = fmt::format("{} {} {} {}", new_calls[i].function, outline_of_text(first.name),
                              sort_of_value(first.before), sort_of_value(first.after));
    break;
  }
  return result;
}

void add_part(std::string name, std::string before, std::string after,
              const std::set<std::string>& noise, Divergence& result) {
  if (before != after && !noise.contains(name))
    result.parts.push_back({std::move(name), std::move(before), std::move(after)});
}

Divergence compare_processes(const Outcome& before, const Outcome& after) {
  Divergence result;
  add_part("exit status", std::to_string(before.run.status), std::to_string(after.run.status), {},
           result);
  add_part("output", without_chance(before.run.output), without_chance(after.run.output), {},
           result);
  std::map<std::string, std::pair<std::string, std::string>> files;
  for (const auto& [name, contents] : before.files) files[name].first = contents;
  for (const auto& [name, contents] : after.files) files[name].second = contents;
  for (const auto& [name, both] : files)
    add_part("file " + name, both.first, both.second, {}, result);
  add_part("errors", without_chance(before.errors), without_chance(after.errors), {}, result);
  if (result.parts.empty()) return result;
  const auto growth = after.run.output.size() <=> before.run.output.size();
  result.kind = fmt::format("{} {} {} {} {} {}", result.parts.front().name, before.run.status,
                            after.run.status, (growth > 0 ? 1 : 0) - (growth < 0 ? 1 : 0),
                            outline_of_new_message(before.errors, after.errors),
                            outline_of_new_message(after.errors, before.errors));
  return result;
}

/// A run that was stopped has not ended, but may only have been given too little time.
Run::Fault new_fault(const Outcome& before, const Outcome& after) {
  const Run::Fault fault = after.run.fault;
  constexpr std::int64_t slowdown = 10;
  if (fault <= before.run.fault ||
      (fault == Run::Fault::hang && after.run.steps < slowdown * before.run.steps))
    return Run::Fault::none;
  return fault;
}

}  // namespace

bool is_dropped(const Outcome& before) { return before.run.fault > Run::Fault::undefined; }

std::optional<Divergence> divergence_of(const Outcome& before, const CallTable& old_table,
                                        const Outcome& after, const CallTable& new_table,
                                        const std::set<std::string>& noise) {
  const bool is_call = !after.log.calls.empty();
  const Run::Fault fault = new_fault(before, after);
  if (after.run.fault == Run::Fault::hang && fault == Run::Fault::none) return std::nullopt;
  Divergence result = is_call ? compare_calls(before, after, {old_table, new_table}, noise)
                              : compare_processes(before, after);
  // Once a result has differed, the test may go on to pass what no caller should.
  const bool is_same_call = !is_call || before.log.calls.size() - before.log.varied >=
                                            after.log.calls.size() - after.log.varied;
  const bool is_own_fault = fault != Run::Fault::none && is_same_call &&
                            (!is_call || result.parts.empty() || fault == Run::Fault::undefined);
  if (is_own_fault) {
    result.fault = fault;
    result.kind =
        fmt::format("fault {} {}", static_cast<int>(fault), outline_of_text(after.run.detail));
    if (is_call && result.parts.empty())
      result.call = after.log.calls.size() - after.log.varied - 1;
    return result;
  }
  if (is_call && result.parts.empty()) {
    add_part("the test's output", without_chance(before.run.output),
             without_chance(after.run.output), noise, result);
    result.kind = "output";
  }
  return result.parts.empty() ? std::nullopt : std::optional(std::move(result));
}

std::string c_string(std::string_view bytes) {
  std::string text = "\"";
  for (const char byte : bytes) {
    const std::size_t special = std::string_view("\"\t\r").find(byte);
    text += special != std::string_view::npos ? std::string{'\\', "\"tr"[special]}
                                              : with_escapes({&byte, 1}, '\0');
  }
  return text + '"';
}

std::string shown_value(const LoggedValue& value, const CallTable& table) {
  if (value.has_text()) return c_string(value.text);
  if (value.kind == LoggedValue::Kind::real) {
    const auto number = std::bit_cast<double>(value.number);
    if (std::isnan(number)) return "NAN";
    if (std::isinf(number)) return number < 0 ? "-INFINITY" : "INFINITY";
    const std::string digits = fmt::format("{}", number);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
  }
  if (value.kind != LoggedValue::Kind::integer)
    return value.kind == LoggedValue::Kind::null ? "NULL" : "not NULL";
  const auto scalar =
      value.type < table.types.size() ? table.types[value.type]->scalar : std::nullopt;
  if (scalar == Scalar::uint64 && value.number > INT64_MAX) return fmt::format("{}u", value.number);
  if (scalar == Scalar::int8) return std::to_string(int{static_cast<std::int8_t>(value.number)});
  return std::to_string(static_cast<std::int64_t>(value.number));
}

}  // namespace aprkit::detail::exploration
