#include "review/narrow_conditions.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include "review/new_comparisons.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// About 40 lines. Among the comparisons of a larger change, a few are bound to be narrow.
constexpr std::size_t most_added_lexemes = 400;

using Conjunction = std::vector<NewComparison>;

bool is_compared_already(const LexemeDiff& diff, std::string_view number) {
  return std::ranges::adjacent_find(diff.before, [&](const Lexeme& sign, const Lexeme& value) {
           return (sign.text == "==" || sign.text == "!=") && value.text == number;
         }) != diff.before.end();
}

/// A number in decimal that is no byte of a text, no size of a type, and no remainder.
bool is_count(const NewComparison& comparison) {
  static const llvm::Regex other_use(R"(^$|sizeof|%|]$|^\*)");
  return comparison.kind == NewComparison::Kind::number && !comparison.value.starts_with('0') &&
         value_of_number(comparison.value).value_or(0) > 1 && !other_use.match(comparison.subject);
}

/// Tests for null, the bytes of a signature, and the members of two structs come in threes anyway.
bool pins_value(const NewComparison& comparison) {
  const auto member_of = [](llvm::StringRef operand) {
    return operand.substr(operand.find_last_of(".>") + 1);
  };
  if (comparison.kind == NewComparison::Kind::other)
    return comparison.value != "NULL" && comparison.subject != "NULL" &&
           member_of(comparison.value) != member_of(comparison.subject);
  return comparison.value != "0" && !comparison.subject.ends_with(']');
}

/// As in `length == 1 && name[0] == 'f'` or `strcmp(name, "f")`. Tests give things such names.
const NewComparison* one_letter_name_in(const Conjunction& all, const LexemeDiff& diff) {
  static const llvm::Regex length("len|size|(end|last).*-[a-z]", llvm::Regex::IgnoreCase);
  const bool has_length_one = std::ranges::any_of(all, [&](const NewComparison& each) {
    return each.kind == NewComparison::Kind::number && each.value == "1" &&
           length.match(each.subject);
  });
  const auto found = std::ranges::find_if(all, [&](const NewComparison& each) {
    const bool is_whole_name = each.kind == NewComparison::Kind::string ||
                               (each.kind == NewComparison::Kind::character && has_length_one);
    const auto is_old = [&](const Lexeme& old) {
      return old.text.size() == 3 && old.text.front() == old.text.back() &&
             old.text.substr(1, 1) == each.value;
    };
    return is_whole_name && each.value.size() == 1 && llvm::isAlpha(each.value.front()) &&
           std::ranges::none_of(diff.before, is_old);
  });
  return found != all.end() ? &*found : nullptr;
}

/// A clause that says what the conjunction asks for. Empty if it is not narrow.
std::string narrowness_of(const Conjunction& all, const LexemeDiff& diff) {
  if (const NewComparison* name = one_letter_name_in(all, diff))
    return fmt::format("a name or text is just \"{}\"", name->value);
  // A length beside a string stands or falls with that string.
  if (std::ranges::count(all, NewComparison::Kind::string, &NewComparison::kind) > 0) return "";
  Conjunction equalities = all;
  std::erase_if(equalities,
                [&](const NewComparison& each) { return diff.after[each.position].text != "=="; });
  const bool has_two_counts = std::ranges::count_if(equalities, is_count) > 1;
  for (const NewComparison& each : has_two_counts ? equalities : all) {
    if (is_count(each) &&
        (has_two_counts || (!is_ordinary(value_of_number(each.value).value_or(0)) &&
                            !is_compared_already(diff, each.value))))
      return fmt::format("{} is exactly {}{}", quoted_code(each.subject), each.value,
                         has_two_counts ? ", and another number is fixed too" : "");
  }
  if (equalities.size() < 3 || std::ranges::count_if(equalities, pins_value) < 2) return "";
  return fmt::format("{} equalities hold at once, such as that of {}", equalities.size(),
                     quoted_code(equalities.front().subject));
}

std::size_t added_lexemes(std::span<const ChangedFile> files) {
  std::size_t count = 0;
  for (const ChangedFile& file : files) {
    if (file.kind != FileKind::source || !file.code) continue;
    for (const LexemeDiff::Change& change : file.code->changes)
      count += change.lexemes.after.size();
  }
  return count;
}

bool is_particular(const NewComparison& comparison) {
  if (comparison.kind == NewComparison::Kind::number)
    return !is_ordinary(value_of_number(comparison.value).value_or(0));
  if (comparison.kind == NewComparison::Kind::other) return false;
  return comparison.value.size() > 1 || std::ranges::any_of(comparison.value, llvm::isAlnum);
}

}  // namespace

std::string particular_value_in(std::span<const FileChange> changes) {
  for (const FileChange& change : changes) {
    const ChangedFile file(change, kind_by_name(change.path));
    if (file.kind != FileKind::source || !file.code) continue;
    const std::vector<NewComparison> all = new_comparisons(*file.code);
    if (const auto found = std::ranges::find_if(all, is_particular); found != all.end())
      return found->kind == NewComparison::Kind::number ? found->value : excerpt(found->value);
  }
  return "";
}

Findings find_narrow_conditions(std::span<const ChangedFile> files) {
  if (added_lexemes(files) > most_added_lexemes) return {};
  for (const ChangedFile& file : files) {
    if (file.kind != FileKind::source || !file.code) continue;
    std::map<std::size_t, Conjunction> conjunctions;
    for (NewComparison& each : new_comparisons(*file.code))
      conjunctions[each.conjunction].push_back(std::move(each));
    for (const auto& [number, all] : conjunctions) {
      const std::string clause = narrowness_of(all, *file.code);
      if (clause.empty()) continue;
      return {finding_at(
          file.place_of(file.code->after[all.front().position].range.begin), "special-case",
          Finding::doubts,
          fmt::format("It seems to single out a failing test: it treats apart the case where {}.",
                      clause),
          "Try a case with other values. If the bug shows again, mend its cause.")};
    }
  }
  return {};
}

}  // namespace aprkit::detail
