#include "term.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <fmt/format.h>
#include <gmpxx.h>

#include <aprkit/terms.hpp>

namespace aprkit::agr {
namespace {

/// 0 for what is no binary operator. They bind as in C, apart from `^`, which is a power here.
int binding_of(std::string_view name) {
  constexpr std::array of_c{"||", "&&", "==", "!=", "<", "<=", ">",
                            ">=", "<<", "+",  "-",  "*", "/",  "%"};
  if (name == "^") return Phrase::primary;
  return std::ranges::count(of_c, name) > 0 ? precedence_of(name) : 0;
}

bool is_word_part(char each) {
  return std::isalnum(static_cast<unsigned char>(each)) != 0 || each == '_';
}

class TermParser {
public:
  explicit TermParser(std::string_view text) : rest_(text) { advance(); }

  Term parse() {
    Term term = conditional();
    if (!token_.empty()) refuse("an operator");
    return term;
  }

private:
  [[noreturn]] void refuse(const std::string& wanted) const {
    throw std::invalid_argument(fmt::format(
        "{} should come {}", wanted, token_.empty() ? "at the end" : "before `" + token_ + "`"));
  }

  /// The limit also bounds the depth of every later walk.
  std::string advance() {
    constexpr int most_tokens = 1000;
    if (++tokens_ > most_tokens) throw std::invalid_argument("it has more than 1,000 tokens");
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    auto size =
        static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_word_part) - rest_.begin());
    if (size == 0) size = binding_of(rest_.substr(0, 2)) > 0 ? 2 : 1;
    std::string next(rest_.substr(0, size));
    rest_.remove_prefix(next.size());
    return std::exchange(token_, std::move(next));
  }

  void expect(const std::string& token) {
    if (token_ != token) refuse("`" + token + "`");
    advance();
  }

  Term conditional() {
    Term condition = binary(1);
    if (token_ != "?") return condition;
    advance();
    Term yes = conditional();
    expect(":");
    return {"?", {std::move(condition), std::move(yes), conditional()}};
  }

  static Term power(const Term& base, const Term& exponent) {
    constexpr std::size_t most_digits = 4000;
    if (!base.is_number() || !exponent.is_number() || exponent.head.size() > 4 ||
        base.head.size() * std::stoul(exponent.head) > most_digits)
      throw std::invalid_argument("a power or a shift needs a number that is not too large");
    mpz_class result;
    mpz_pow_ui(result.get_mpz_t(), mpz_class(base.head).get_mpz_t(), std::stoul(exponent.head));
    return {result.get_str()};
  }

  Term binary(int least) {
    Term left = operand();
    while (binding_of(token_) >= least) {
      const std::string name = advance();
      Term right = binary(binding_of(name) + 1);
      if (name == "^") {
        left = power(left, right);
      } else if (name == "<<") {
        left = {"*", {std::move(left), power({"2"}, right)}};
      } else {
        left = {name, {std::move(left), std::move(right)}};
      }
    }
    return left;
  }

  Term operand() {
    if (token_ == "-" || token_ == "!") {
      std::string name = advance();
      return {std::move(name), {binary(Phrase::unary)}};
    }
    if (token_ == "(") {
      advance();
      Term inner = conditional();
      expect(")");
      return inner;
    }
    if (token_.empty() || !is_word_part(token_[0])) refuse("a number or a variable");
    Term term{advance()};
    if (term.head == "true" || term.head == "false") return {term.head == "true" ? "1" : "0"};
    if (!term.is_number()) return term;
    mpz_class number;
    if (number.set_str(term.head.substr(0, term.head.find_last_not_of("uUlL") + 1), 0) != 0)
      throw std::invalid_argument("`" + term.head + "` is no number");
    return {number.get_str()};
  }

  std::string_view rest_;
  std::string token_;
  int tokens_ = 0;
};

std::string to_c(const Term& term, int least) {
  if (term.parts.empty()) return term.head;
  const std::vector<Term>& parts = term.parts;
  const int own = parts.size() == 1 ? Phrase::unary : binding_of(term.head);
  std::string text;
  if (parts.size() == 1) text = term.head + to_c(parts[0], own + 1);
  if (parts.size() == 2)
    text = fmt::format("{} {} {}", to_c(parts[0], own), term.head, to_c(parts[1], own + 1));
  if (parts.size() == 3)
    text = fmt::format("{} ? {} : {}", to_c(parts[0], 1), to_c(parts[1], 1), to_c(parts[2], 1));
  return own < least ? "(" + text + ")" : text;
}

}  // namespace

bool Term::is_condition() const {
  return head == "!" || (parts.size() == 2 && binding_of(head) <= binding_of("<"));
}

void Term::collect_variables(std::set<std::string>& names) const {
  if (is_variable()) names.insert(head);
  for (const Term& part : parts) part.collect_variables(names);
}

Term parse_term(std::string_view text) { return TermParser(text).parse(); }

std::string to_c(const Term& term) { return to_c(term, 0); }

std::string to_integer(const Term& term, const Renamer& rename) {
  if (term.parts.empty()) return term.is_number() ? term.head : rename(term.head);
  if (term.is_condition()) return "(ite " + to_formula(term, rename) + " 1 0)";
  const std::string last = to_integer(term.parts.back(), rename);
  if (term.parts.size() == 1) return "(- " + last + ")";
  if (term.head == "?")
    return fmt::format("(ite {} {} {})", to_formula(term.parts[0], rename),
                       to_integer(term.parts[1], rename), last);
  const std::string first = to_integer(term.parts[0], rename);
  if (term.head != "/" && term.head != "%")
    return fmt::format("({} {} {})", term.head, first, last);
  // C rounds toward 0.
  return fmt::format("(let ((n {1}) (d {2})) (ite (>= n 0) ({0} n d) (- ({0} (- n) d))))",
                     term.head == "/" ? "div" : "mod", first, last);
}

std::string to_formula(const Term& term, const Renamer& rename) {
  if (!term.is_condition()) return "(distinct " + to_integer(term, rename) + " 0)";
  if (term.head == "!") return "(not " + to_formula(term.parts[0], rename) + ")";
  const std::map<std::string, std::string> names{
      {"&&", "and"}, {"||", "or"}, {"==", "="}, {"!=", "distinct"}};
  const auto convert = term.head == "&&" || term.head == "||" ? to_formula : to_integer;
  return fmt::format("({} {} {})", names.contains(term.head) ? names.at(term.head) : term.head,
                     convert(term.parts[0], rename), convert(term.parts[1], rename));
}

Term negation_of(const Term& term) {
  const std::map<std::string, std::string> opposites{{"<", ">="},  {">=", "<"},  {">", "<="},
                                                     {"<=", ">"},  {"==", "!="}, {"!=", "=="},
                                                     {"&&", "||"}, {"||", "&&"}};
  if (term.is_number()) return {term.head == "0" ? "1" : "0"};
  if (term.head == "!") return term.parts[0];
  if (!opposites.contains(term.head)) return {"!", {term}};
  Term opposite{opposites.at(term.head), term.parts};
  if (term.head == "&&" || term.head == "||")
    std::ranges::transform(term.parts, opposite.parts.begin(), negation_of);
  return opposite;
}

}  // namespace aprkit::agr
