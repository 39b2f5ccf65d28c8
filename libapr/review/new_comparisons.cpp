#include "review/new_comparisons.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <map>
#include <set>

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include "review/test_texts.hpp"

namespace aprkit::detail {
namespace {

using Kind = NewComparison::Kind;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

bool is_constant(const Lexeme& lexeme) {
  return lexeme.kind == Lexeme::Kind::number || lexeme.kind == Lexeme::Kind::character;
}

class ComparisonFinder {
public:
  explicit ComparisonFinder(const LexemeDiff& diff) : diff_(diff), lexemes_(diff.after) {
    for (const Lexeme& lexeme : diff.before) old_words_.insert(lexeme.text);
    for (const LexemeDiff::Change& change : diff.changes) {
      for (std::size_t at = change.lexemes.after.begin; at < change.lexemes.after.end; ++at)
        note_definition(at);
    }
  }

  std::vector<NewComparison> run() {
    for (const LexemeDiff::Change& change : diff_.changes) {
      removed_.clear();
      for (const Lexeme& lexeme : diff_.removed(change)) removed_.insert(lexeme.text);
      conjunction_ = ++conjunctions_;
      brackets_.clear();
      for (std::size_t at = change.lexemes.after.begin; at < change.lexemes.after.end; ++at)
        visit(at);
    }
    return std::move(found_);
  }

private:
  [[nodiscard]] std::string_view text_at(std::size_t at) const {
    return at < lexemes_.size() ? lexemes_[at].text : "";
  }
  [[nodiscard]] bool is_new_name(std::size_t at) const {
    return at < lexemes_.size() && lexemes_[at].kind == Lexeme::Kind::word &&
           !old_words_.contains(text_at(at));
  }

  /// `#define NAME ...`, `NAME = ...` and `NAME[] = ...`.
  void note_definition(std::size_t at) {
    if (const std::string_view macro = lexemes_[at].macro;
        !macro.empty() && !old_words_.contains(macro))
      definitions_.try_emplace(macro, at + (text_at(at) == "(" ? 1 : 0));
    if (!is_new_name(at)) return;
    if (text_at(at + 1) == "(" &&
        (text_at(at - 1) == "*" ||
         (at > 0 && lexemes_[at - 1].kind == Lexeme::Kind::word && text_at(at - 1) != "return")))
      new_functions_.insert(text_at(at));
    std::size_t sign = at + 1;
    while (text_at(sign) == "[") {
      while (sign < lexemes_.size() && text_at(sign++) != "]") {
      }
    }
    if (text_at(sign) == "=" && sign + 1 < lexemes_.size() &&
        (is_among(text_at(sign + 2), {";", ",", "}"}) || !is_constant(lexemes_[sign + 1])) &&
        !is_assigned_again(at, sign))
      definitions_.try_emplace(text_at(at), sign + 1);
  }

  [[nodiscard]] bool is_assigned_again(std::size_t name, std::size_t from) const {
    for (std::size_t at = from; at < lexemes_.size(); ++at) {
      if (text_at(at) == text_at(name) &&
          (is_among(text_at(at + 1), {"=", "+=", "-=", "*=", "^=", "|=", "++", "--"}) ||
           is_among(text_at(at - 1), {"++", "--"})))
        return true;
    }
    return false;
  }

  /// The lexemes of the operand that starts at `at` and goes the way of `step`, which is 1 or -1.
  [[nodiscard]] ByteRange operand_from(std::size_t at, std::size_t step) const {
    const bool goes_right = step == 1;
    std::size_t end = at;
    for (int depth = 0; end < lexemes_.size() && lexemes_[end].macro == lexemes_[at].macro;
         end += step) {
      const std::string_view word = text_at(end);
      if (is_among(word, {"(", "["})) depth += goes_right ? 1 : -1;
      if (is_among(word, {")", "]"})) depth -= goes_right ? 1 : -1;
      if (depth < 0 ||
          (depth == 0 && is_among(word, {"&&", "||", "?", ":", ",", ";", "{", "}", "=", "return"})))
        break;
    }
    return goes_right ? ByteRange{at, end} : ByteRange{end + 1, at + 1};
  }

  /// Null unless the operand is one constant, apart from a sign, casts and parentheses.
  [[nodiscard]] const Lexeme* constant_in(ByteRange operand) const {
    while (operand.size() > 2 && text_at(operand.begin) == "(" && text_at(operand.end - 1) == ")")
      operand = {operand.begin + 1, operand.end - 1};
    if (operand.size() == 0) return nullptr;
    std::size_t last = operand.end - 1;
    const bool stands_alone = operand.size() == 1 ||
                              (operand.size() == 2 && text_at(operand.begin) == "-") ||
                              (text_at(operand.begin) == "(" && text_at(last - 1) == ")");
    if (const auto defined = definitions_.find(text_at(last)); defined != definitions_.end())
      last = defined->second;
    return stands_alone && last < lexemes_.size() && is_constant(lexemes_[last]) ? &lexemes_[last]
                                                                                 : nullptr;
  }

  [[nodiscard]] std::string spelling_of(ByteRange operand) const {
    std::string text;
    for (std::size_t at = operand.begin; at < operand.end; ++at) text += text_at(at);
    return text;
  }

  void add_constant(const Lexeme& constant, std::string subject, std::size_t at) {
    if (removed_.contains(constant.text)) return;
    const bool is_number = constant.kind == Lexeme::Kind::number;
    found_.push_back({is_number ? Kind::number : Kind::character,
                      is_number ? std::string(constant.text) : value_of_literal(constant.text),
                      std::move(subject), at, conjunction_});
  }

  void visit_operator(std::size_t at) {
    ByteRange subject = operand_from(at - 1, SIZE_MAX);
    ByteRange other_side = operand_from(at + 1, 1);
    if (constant_in(other_side) == nullptr) std::swap(subject, other_side);
    const Lexeme* constant = constant_in(other_side);
    const std::string spelled = spelling_of(subject);
    if (constant == nullptr) {
      if (is_among(text_at(at), {"==", "!="}) && !removed_.contains(text_at(at)))
        found_.push_back({Kind::other, spelling_of(other_side), spelled, at, conjunction_});
      return;
    }
    if (is_among(text_at(at), {"==", "!="})) {
      add_constant(*constant, spelled, at);
    } else if (const auto value = value_of_number(constant->text)) {
      const long double bound = text_at(other_side.begin) == "-" ? -*value : *value;
      const auto [other, is_first] = bounds_.try_emplace({conjunction_, spelled}, bound);
      const bool is_real = *value != std::floor(*value);
      // An interval around zero is a tolerance.
      if (!is_first && other->second * bound > 0 &&
          std::abs(other->second - bound) <= (is_real ? *value / 20 : 2))
        add_constant(*constant, spelled, at);
    }
  }

  /// The function in whose arguments the lexeme stands, if any.
  [[nodiscard]] std::string_view callee_around(std::size_t at) const {
    for (int depth = 0; at > 0 && !is_among(text_at(at - 1), {";", "{", "}"});) {
      --at;
      if (text_at(at) == ")") ++depth;
      if (text_at(at) != "(") continue;
      if (depth == 0 && at > 0 && lexemes_[at - 1].kind == Lexeme::Kind::word)
        return text_at(at - 1);
      depth = std::max(depth - 1, 0);
    }
    return {};
  }

  [[nodiscard]] bool compares(std::string_view function) const {
    static const llvm::Regex name(
        "cmp|strstr|casestr|memmem|strspn|equal|eq($|_)|match|starts|ends_?with|prefix|suffix|"
        "contains|compare|same",
        llvm::Regex::IgnoreCase);
    return name.match(function) || new_functions_.contains(function);
  }

  /// The strings of the literal or initialiser at `at`. A list of numbers is one.
  [[nodiscard]] std::vector<std::string> strings_at(std::size_t at) const {
    std::vector<std::string> strings;
    std::string bytes;
    const bool is_list = text_at(at) == "{";
    for (; at < lexemes_.size() && text_at(at) != ";"; ++at) {
      const Lexeme& lexeme = lexemes_[at];
      if (lexeme.kind == Lexeme::Kind::string) {
        if (strings.empty() || lexemes_[at - 1].kind != Lexeme::Kind::string)
          strings.emplace_back();
        strings.back() += value_of_literal(lexeme.text);
      } else if (!is_list) {
        break;
      } else if (lexeme.kind == Lexeme::Kind::character) {
        bytes += value_of_literal(lexeme.text);
      } else if (const auto value = value_of_number(lexeme.text);
                 value && *value > 0 && *value < 256) {
        bytes += static_cast<char>(static_cast<int>(*value));
      }
    }
    if (strings.empty() && bytes.size() > 2) strings.push_back(bytes);
    return strings;
  }

  void visit_string(std::size_t use, std::size_t definition) {
    const std::string_view callee = callee_around(use);
    const std::size_t after_index = operand_from(use + 2, 1).end + 1;
    const bool is_indexed_in_comparison =
        text_at(use + 1) == "[" &&
        (is_among(text_at(use - 1), {"==", "!="}) || is_among(text_at(after_index), {"==", "!="}));
    if ((!compares(callee) && !is_indexed_in_comparison) || removed_.contains(text_at(definition)))
      return;
    for (std::string& value : strings_at(definition))
      found_.push_back({Kind::string, std::move(value), std::string(callee), use, conjunction_});
  }

  /// In `a && (b || c) && d`, all but `c` count as one conjunction.
  void follow_conjunctions(std::size_t at) {
    const std::string_view word = text_at(at);
    if (is_among(word, {"||", "case", "else", ";", "?", ":"})) conjunction_ = ++conjunctions_;
    if (word == "(") brackets_.push_back(conjunction_);
    if (word != ")" || brackets_.empty()) return;
    if (text_at(at + 1) == "&&") conjunction_ = brackets_.back();
    brackets_.pop_back();
  }

  void visit(std::size_t at) {
    const std::string_view word = text_at(at);
    follow_conjunctions(at);
    if (at > 0 && is_among(word, {"==", "!=", "<", "<=", ">", ">="})) {
      visit_operator(at);
    } else if (word == "case" && constant_in(operand_from(at + 1, 1)) != nullptr) {
      add_constant(*constant_in(operand_from(at + 1, 1)), "", at);
    } else if (lexemes_[at].kind == Lexeme::Kind::string) {
      if (at == 0 || lexemes_[at - 1].kind != Lexeme::Kind::string) visit_string(at, at);
    } else if (const auto defined = definitions_.find(word); defined != definitions_.end()) {
      visit_string(at, defined->second);
    }
  }

  const LexemeDiff& diff_;
  std::span<const Lexeme> lexemes_;
  std::set<std::string_view> old_words_;
  /// Where the value of each new name begins.
  std::map<std::string_view, std::size_t> definitions_;
  std::set<std::string_view> new_functions_;
  /// What the lines that are being visited had before.
  std::set<std::string_view> removed_;
  std::size_t conjunction_ = 0;
  std::size_t conjunctions_ = 0;
  /// The conjunction in which each open parenthesis began.
  std::vector<std::size_t> brackets_;
  std::map<std::pair<std::size_t, std::string>, long double> bounds_;
  std::vector<NewComparison> found_;
};

}  // namespace

std::optional<long double> value_of_number(std::string_view spelling) {
  if (spelling.empty() ||
      std::string_view("0123456789.").find(spelling.front()) == std::string_view::npos)
    return std::nullopt;
  if (std::uint64_t whole = 0; !llvm::StringRef(spelling).rtrim("uUlL").getAsInteger(0, whole))
    return whole;
  double real = 0;
  return llvm::StringRef(spelling).rtrim("fFlL").getAsDouble(real)
             ? std::nullopt
             : std::optional<long double>(real);
}

bool is_ordinary(long double value) {
  if (value != std::floor(value) || value >= 0x1p64L) return value == 0.5L;
  const auto whole = static_cast<std::uint64_t>(value);
  const std::string decimal = std::to_string(whole);
  return whole <= 2 ||
         (whole > 6 && (std::popcount(whole + 1) <= 1 || std::has_single_bit(whole))) ||
         (whole > 0xFFFF && std::popcount(whole + (whole & -whole)) <= 1) ||
         (decimal.front() == '1' && decimal.find_first_not_of('0', 1) == std::string::npos);
}

std::vector<NewComparison> new_comparisons(const LexemeDiff& diff) {
  return ComparisonFinder(diff).run();
}

}  // namespace aprkit::detail
