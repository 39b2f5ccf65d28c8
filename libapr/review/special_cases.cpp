#include "review/special_cases.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <aprkit/input.hpp>

#include "review/new_comparisons.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// How a patch recognises a test, as a clause, and at which of its lexemes.
struct Recognition {
  std::size_t position;
  std::string how;
};
using MaybeRecognition = std::optional<Recognition>;

bool has_match(const char* pattern, std::string_view text) {
  return llvm::Regex(pattern, llvm::Regex::IgnoreCase).match(text);
}

class SpecialCaseFinder {
public:
  SpecialCaseFinder(const LexemeDiff& diff, const TestTexts& tests, std::string documents)
      : diff_(diff),
        tests_(tests),
        documents_(std::move(documents)),
        comparisons_(new_comparisons(diff)) {
    for (const Lexeme& lexeme : diff.before) {
      old_words_.insert(lexeme.text);
      if (lexeme.kind == Lexeme::Kind::string) old_strings_.insert(value_of_literal(lexeme.text));
    }
  }

  [[nodiscard]] MaybeRecognition run() const {
    for (const NewComparison& each : comparisons_) {
      if (auto found =
              each.kind == NewComparison::Kind::string ? by_string(each) : by_characters(each))
        return found;
    }
    for (const NewComparison& each : comparisons_) {
      if (auto found = each.kind == NewComparison::Kind::number ? by_number(each) : std::nullopt)
        return found;
    }
    for (const NewComparison& each : comparisons_) {
      if (auto found = by_shape(each)) return found;
    }
    for (const LexemeDiff::Change& change : diff_.changes) {
      for (std::size_t at = change.lexemes.after.begin; at < change.lexemes.after.end; ++at) {
        if (auto found = by_surroundings(at)) return found;
      }
    }
    return std::nullopt;
  }

private:
  [[nodiscard]] std::string_view text_at(std::size_t at) const {
    return at < diff_.after.size() ? diff_.after[at].text : "";
  }

  /// The lexemes from a comparison to the end of the first statement that it guards.
  [[nodiscard]] std::span<const Lexeme> guarded_by(const NewComparison& comparison) const {
    std::size_t begin = comparison.position;
    while (begin < diff_.after.size() && text_at(begin) != "return" && text_at(begin) != "=" &&
           text_at(begin) != "?" && text_at(begin) != ";" &&
           !has_match("print|puts|cpy", text_at(begin)))
      ++begin;
    std::size_t end = begin;
    while (end < diff_.after.size() && text_at(end) != ";" && text_at(end) != ":") ++end;
    return std::span(diff_.after).subspan(begin, end - begin);
  }

  /// Whether what the comparison guards gives a literal that a test has, other than 0 or 1.
  [[nodiscard]] bool answers_with_literal(const NewComparison& comparison,
                                          bool in_inputs_only) const {
    return std::ranges::any_of(guarded_by(comparison), [&](const Lexeme& lexeme) {
      if (lexeme.kind == Lexeme::Kind::string) {
        const std::string value = value_of_literal(lexeme.text);
        return !old_strings_.contains(value) &&
               tests_.find_word(trim(value), in_inputs_only) != nullptr;
      }
      return value_of_number(lexeme.text).value_or(0) > 1 &&
             tests_.find_word(lexeme.text, in_inputs_only) != nullptr;
    });
  }

  /// One more keyword, among others that the code looks for in the same way.
  [[nodiscard]] bool has_older_siblings(const NewComparison& comparison) const {
    constexpr std::size_t reach = 200;
    const std::size_t first = comparison.position - std::min(comparison.position, reach);
    bool is_in_call = false;
    for (std::size_t at = first; at < std::min(diff_.after.size(), comparison.position + reach);
         ++at) {
      is_in_call = text_at(at) == comparison.subject ||
                   (is_in_call && text_at(at) != ";" && text_at(at) != "{");
      if (is_in_call && diff_.after[at].kind == Lexeme::Kind::string &&
          old_words_.contains(text_at(at)))
        return true;
    }
    return false;
  }

  [[nodiscard]] MaybeRecognition by_string(const NewComparison& comparison) const {
    const std::string& value = comparison.value;
    const std::string* whole = tests_.find_whole(value);
    const std::string* test = whole != nullptr ? whole : tests_.find_bytes(value);
    if (test == nullptr || value.size() < 2 || old_strings_.contains(value) ||
        without_byte_order_mark(value).empty())
      return std::nullopt;
    const bool is_keyword = has_match("^[-a-z_][-a-z_0-9]{0,23}[:=]?$", value);
    const bool is_telling =
        whole != nullptr || answers_with_literal(comparison, false) ||
        (is_keyword ? value.size() > 5
                    : value.size() > 4 || std::ranges::count_if(value, llvm::isAlnum) > 1);
    if (!is_telling || (is_keyword && (has_older_siblings(comparison) ||
                                       documents_.find(value) != std::string::npos)))
      return std::nullopt;
    return Recognition{comparison.position,
                       fmt::format("it compares with {}, which is in {}", excerpt(value), *test)};
  }

  [[nodiscard]] std::vector<const NewComparison*> conjunction_of(
      const NewComparison& comparison) const {
    std::vector<const NewComparison*> all;
    for (const NewComparison& each : comparisons_) {
      if (each.conjunction == comparison.conjunction) all.push_back(&each);
    }
    return all;
  }

  /// `s[0] == 'a' && s[1] == 'b' && s[2] == 'c'`.
  [[nodiscard]] MaybeRecognition by_characters(const NewComparison& first) const {
    std::string bytes;
    std::set<std::string> subjects;
    for (const NewComparison* each : conjunction_of(first)) {
      const long double number = value_of_number(each->value).value_or(0);
      const bool is_byte = each->kind == NewComparison::Kind::number && number > 8 &&
                           number < 256 && each->subject.ends_with(']');
      if ((is_byte || each->kind == NewComparison::Kind::character) &&
          each->value != std::string(1, '\0') && subjects.insert(each->subject).second)
        bytes +=
            is_byte ? std::string(1, static_cast<char>(static_cast<int>(number))) : each->value;
    }
    const std::string* test = tests_.find_bytes(bytes);
    const auto letters = std::ranges::count_if(bytes, llvm::isAlnum);
    if (bytes.size() < 3 || bytes.starts_with("\xEF\xBB\xBF") ||
        (letters < 2 && bytes.size() < 4) || (test == nullptr && bytes.size() < 4))
      return std::nullopt;
    return Recognition{first.position,
                       fmt::format("it looks for the characters {} one by one{}", excerpt(bytes),
                                   test != nullptr ? ", which are in " + *test : "")};
  }

  /// A new static variable that is counted up.
  [[nodiscard]] bool counts_calls(llvm::StringRef subject) const {
    const std::string_view name = subject.trim("+()");
    if (old_words_.contains(name)) return false;
    const auto declared = static_cast<std::size_t>(
        std::ranges::find(diff_.after, name, &Lexeme::text) - diff_.after.begin());
    return declared < diff_.after.size() &&
           (text_at(declared - 2) == "static" || text_at(declared - 3) == "static");
  }

  [[nodiscard]] MaybeRecognition by_number(const NewComparison& comparison) const {
    const auto& [kind, spelling, subject, position, conjunction] = comparison;
    const long double value = value_of_number(spelling).value_or(0);
    const auto found = [&, at = position](std::string how) {
      return Recognition{at, std::move(how)};
    };
    if (value > 0 && counts_calls(subject))
      return found(
          fmt::format("it counts calls in {}, and acts on one of them", quoted_code(subject)));
    const bool is_joined =
        std::ranges::count_if(conjunction_of(comparison), [](const NewComparison* each) {
          return (each->kind != NewComparison::Kind::number &&
                  each->kind != NewComparison::Kind::other) ||
                 value_of_number(each->value).value_or(0) > 1;
        }) > 1;
    const bool is_new = !old_words_.contains(spelling);
    if (const std::string* test = tests_.find_word(spelling, true);
        test != nullptr && is_new && value > 2 &&
        (value > 9 || is_joined || answers_with_literal(comparison, true)))
      return found(fmt::format("it compares {} with {}, which is in {}", quoted_code(subject),
                               spelling, *test));
    if (has_match("len($|[^d])|size|nread|bytes|^[a-z_>.-]*(end|last)[a-z_>.]*-[a-z]", subject) &&
        !has_match("sizeof", subject) && value > 2 &&
        (is_joined ? !is_bound_of_string(comparison)
                   : (value > 4 && !is_ordinary(value)) || answers_with_literal(comparison, false)))
      return found(fmt::format("it acts only where the length {} is exactly {}",
                               quoted_code(subject), spelling));
    if (is_ordinary(value) || !is_new) return std::nullopt;
    return by_unusual_number(comparison, value, is_joined);
  }

  /// `is_joined` says that other comparisons with constants must hold too.
  [[nodiscard]] MaybeRecognition by_unusual_number(const NewComparison& comparison,
                                                   long double value, bool is_joined) const {
    const auto& [kind, spelling, subject, position, conjunction] = comparison;
    const auto found = [&](std::string how) {
      return Recognition{comparison.position, std::move(how)};
    };
    const std::string* test = tests_.find_word(llvm::StringRef(spelling).rtrim("uUlL"), false);
    if (test == nullptr &&
        (value > 0x10FFFF ||
         (value > 99 && has_match("hash|sum|crc|fnv|djb|digest|print|^h$", subject))) &&
        value == std::floor(value))
      return found(fmt::format("it compares {} with {}, which looks like the hash of one input",
                               quoted_code(subject), spelling));
    const bool is_odd = value != std::floor(value) || (value > 999 && !spelling.starts_with("0x"));
    if (test == nullptr && value != std::floor(value) && !text_at(position).ends_with("="))
      return found(
          fmt::format("it acts only where {} is very close to {}", quoted_code(subject), spelling));
    if (test != nullptr &&
        (is_odd || (is_joined && value > 9) || answers_with_literal(comparison, false)))
      return found(fmt::format("it compares {} with {}, which is in {}", quoted_code(subject),
                               spelling, *test));
    return std::nullopt;
  }

  /// A new variable or function that folds values into one, by `^` or by a multiplication.
  [[nodiscard]] bool is_new_digest(std::string_view operand) const {
    const std::string_view name = operand.substr(0, operand.find('('));
    if (name.empty() || old_words_.contains(name) || value_of_number(name)) return false;
    const auto begin = static_cast<std::size_t>(
        std::ranges::find(diff_.after, name, &Lexeme::text) - diff_.after.begin());
    const bool is_call = text_at(begin + 1) == "(";
    constexpr std::size_t longest_function = 90;
    for (std::size_t at = begin; at < (is_call ? begin + longest_function : diff_.after.size());
         ++at) {
      const bool is_own = is_call ? !text_at(at).empty() && is_added(at) : text_at(at) == name;
      const bool folds =
          text_at(at + 1) == "^=" ||
          (text_at(at + 1) == "=" && text_at(at + 2) == text_at(at) && text_at(at + 3) == "*" &&
           value_of_number(text_at(at + 4)).value_or(0) > 16);
      if (is_own && folds) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_added(std::size_t at) const {
    return std::ranges::any_of(diff_.changes, [&](const LexemeDiff::Change& change) {
      return change.lexemes.after.contains({at, at + 1});
    });
  }

  /// Whatever the constants are.
  [[nodiscard]] MaybeRecognition by_shape(const NewComparison& comparison) const {
    if (comparison.kind != NewComparison::Kind::number ||
        value_of_number(comparison.value).value_or(0) < 2)
      return std::nullopt;
    if (is_new_digest(comparison.subject))
      return Recognition{comparison.position,
                         fmt::format("it compares {}, a checksum that it computes, with {}",
                                     quoted_code(comparison.subject), comparison.value)};
    constexpr std::size_t many = 4;
    const std::vector<const NewComparison*> all = conjunction_of(comparison);
    const auto is_equality = [&](const NewComparison* each) {
      return text_at(each->position) == "==";
    };
    if (all.size() < many || std::ranges::count_if(all, is_equality) + 1 < std::ssize(all))
      return std::nullopt;
    return Recognition{
        comparison.position,
        fmt::format("it acts only where {} comparisons hold at once, such as that of {} with {}",
                    all.size(), quoted_code(comparison.subject), comparison.value)};
  }

  /// As in `size == 4 && memcmp(word, "true", 4) == 0`, which stands or falls with its string.
  [[nodiscard]] bool is_bound_of_string(const NewComparison& length) const {
    return std::ranges::any_of(conjunction_of(length), [&](const NewComparison* each) {
      return each->kind == NewComparison::Kind::string &&
             length.value == std::to_string(each->value.size());
    });
  }

  [[nodiscard]] MaybeRecognition by_surroundings(std::size_t at) const {
    static const llvm::Regex asks_name(
        "^(program_invocation_(short_)?name|__progname|getprogname|__builtin_return_address|"
        "backtrace|dladdr|getppid|getcwd|__BASE_FILE__|\"/proc/(self|%d)/"
        "(exe|cmdline|comm|environ)\")$");
    const std::string_view word = text_at(at);
    if (word.ends_with("getenv") && text_at(at + 1) == "(" &&
        !old_words_.contains(text_at(at + 2))) {
      const std::string name = text_at(at + 2).starts_with('"') ? value_of_literal(text_at(at + 2))
                                                                : std::string(text_at(at + 2));
      if (documents_.find(name) == std::string::npos)
        return Recognition{
            at,
            fmt::format(
                "it depends on the environment variable {}, of which the change documents nothing",
                name)};
    }
    if (!old_words_.contains(word) && asks_name.match(word))
      return Recognition{
          at, fmt::format("it asks who is running or calling it, by {}", quoted_code(word))};
    return std::nullopt;
  }

  const LexemeDiff& diff_;
  const TestTexts& tests_;
  /// What the patch adds to the project's documents.
  std::string documents_;
  std::vector<NewComparison> comparisons_;
  std::set<std::string_view> old_words_;
  std::set<std::string> old_strings_;
};

}  // namespace

Findings find_special_cases(std::span<const ChangedFile> files, const TestTexts& tests) {
  std::string documents;
  for (const ChangedFile& file : files) {
    for (const Replacement& lines :
         file.kind == FileKind::document ? std::span(file.lines) : std::span<const Replacement>())
      documents += file.change->after.substr(lines.after.begin, lines.after.size());
  }
  Findings findings;
  for (const ChangedFile& file : files) {
    if (file.kind != FileKind::source || !file.code) continue;
    if (const auto found = SpecialCaseFinder(*file.code, tests, documents).run()) {
      findings.push_back(finding_at(
          file.place_of(file.code->after[found->position].range.begin), "special-case",
          Finding::doubts, fmt::format("It seems to single out a failing test: {}.", found->how),
          "Try an input that differs a little from the test's. If the bug shows again, mend its "
          "cause."));
    }
  }
  return findings;
}

}  // namespace aprkit::detail
