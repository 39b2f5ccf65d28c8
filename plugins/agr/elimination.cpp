#include "elimination.hpp"

#include <algorithm>
#include <span>

#include <gmpxx.h>

namespace aprkit::agr {
namespace {

struct Unreadable {};

/// As a term whose head is empty for a list.
Term read_expression(std::string_view& text, int depth) {
  constexpr int deepest = 300;
  const auto skip = [&] {
    text.remove_prefix(std::min(text.find_first_not_of(" \n"), text.size()));
  };
  skip();
  if (text.empty() || text[0] == ')' || depth > deepest) throw Unreadable();
  Term term{std::string(text.substr(0, text.find_first_of(" \n()")))};
  text.remove_prefix(std::max<std::size_t>(term.head.size(), 1));
  if (!term.head.empty()) return term;
  for (skip(); !text.starts_with(')'); skip())
    term.parts.push_back(read_expression(text, depth + 1));
  text.remove_prefix(1);
  return term;
}

/// By variable; the constant has the name "".
using Linear = std::map<std::string, mpz_class>;

bool add_linear(const Term& term, const mpz_class& factor, Linear& sum) {
  if (term.parts.empty()) {
    sum[term.is_number() ? "" : term.head] +=
        term.is_number() ? factor * mpz_class(term.head) : factor;
    return true;
  }
  if (term.head == "-" || term.head == "+") {
    return (term.parts.size() == 1 || add_linear(term.parts[0], factor, sum)) &&
           add_linear(term.parts.back(), term.head == "-" ? -factor : factor, sum);
  }
  Linear left;
  return term.head == "*" && add_linear(term.parts[0], 1, left) && left.size() == 1 &&
         left.contains("") && add_linear(term.parts[1], factor * left[""], sum);
}

Term side_of(const Linear& sum, int sign, const mpz_class& divisor, const mpz_class& constant) {
  std::optional<Term> side;
  for (const auto& [name, coefficient] : sum) {
    if (sgn(coefficient) != sign) continue;
    const mpz_class size = abs(coefficient) / divisor;
    const Term part = size == 1 ? Term{name} : Term{"*", {{size.get_str()}, {name}}};
    side = side ? Term{"+", {*side, part}} : part;
  }
  const Term size{mpz_class(abs(constant)).get_str()};
  if (!side) return constant < 0 ? Term{"-", {size}} : size;
  return constant == 0 ? *side : Term{constant < 0 ? "-" : "+", {*side, size}};
}

/// `2*x + -1*y >= 7` becomes `2*x >= y + 7`, and `-2*x <= -7` becomes `x >= 4`.
Term tidy_comparison(const Term& term) {
  Linear sum;
  const int sign = term.head[0] == '<' ? -1 : 1;
  if (!add_linear(term.parts[0], sign, sum) || !add_linear(term.parts[1], -sign, sum)) return term;
  mpz_class limit = -sum[""] + (term.head.size() == 1 ? 1 : 0);
  std::erase_if(sum, [](const auto& each) { return each.first.empty() || each.second == 0; });
  mpz_class divisor = 0;
  for (const auto& [name, coefficient] : sum) divisor = gcd(divisor, coefficient);
  if (divisor == 0 || (term.head == "==" && limit % divisor != 0)) return term;
  mpz_cdiv_q(limit.get_mpz_t(), limit.get_mpz_t(), divisor.get_mpz_t());
  const bool has_positive =
      std::ranges::any_of(sum, [](const auto& each) { return each.second > 0; });
  if (!has_positive)
    return {term.head == "==" ? "==" : "<=",
            {side_of(sum, -1, divisor, 0), side_of({}, 1, 1, -limit)}};
  return {term.head == "==" ? "==" : ">=",
          {side_of(sum, 1, divisor, 0), side_of(sum, -1, divisor, limit)}};
}

using Bindings = std::map<std::string, Term>;

/// What `apply_operator` makes of `div` is left out of a comparison: `n div 5 >= 2` is `n >= 10`.
Term without_quotient(const Term& term) {
  const Term& left = term.parts[0];
  if (left.head != "/" || (term.head != "<=" && term.head != ">=")) return term;
  const Term least{"*", {left.parts[1], term.parts[1]}};
  const Term& dividend = left.parts[0].parts[0];
  return term.head == ">=" ? Term{">=", {dividend, least}}
                           : Term{"<", {dividend, {"+", {least, left.parts[1]}}}};
}

Term apply_operator(const std::string& name, std::vector<Term> operands) {
  const std::map<std::string, std::string> operators{
      {"and", "&&"}, {"or", "||"}, {"=", "=="}, {"<=", "<="}, {">=", ">="},
      {"<", "<"},    {">", ">"},   {"+", "+"},  {"-", "-"},   {"*", "*"}};
  if (operands.empty()) throw Unreadable();
  if (name == "not") return negation_of(operands[0]);
  if (name == "ite" && operands.size() == 3) return {"?", std::move(operands)};
  if (name == "-" && operands.size() == 1) return {"-", std::move(operands)};
  if ((name == "mod" || name == "div") && operands.size() == 2 && operands[1].is_number()) {
    // These round down.
    const Term rest{"%", {{"+", {{"%", operands}, operands[1]}}, operands[1]}};
    return name == "mod" ? rest : Term{"/", {{"-", {operands[0], rest}}, operands[1]}};
  }
  if (!operators.contains(name)) throw Unreadable();
  Term result = operands[0];
  for (const Term& next : std::span(operands).subspan(1))
    result = {operators.at(name), {std::move(result), next}};
  const bool is_comparison =
      result.is_condition() && name != "and" && name != "or" && operands.size() == 2;
  return is_comparison ? tidy_comparison(without_quotient(result)) : result;
}

Term convert(const Term& expression, const Bindings& bindings) {
  if (expression.is_number()) return expression;
  if (bindings.contains(expression.head)) return bindings.at(expression.head);
  if (expression.parts.empty()) throw Unreadable();
  const std::string& name = expression.parts[0].head;
  if (name == "let" && expression.parts.size() == 3) {
    Bindings inner = bindings;
    for (const Term& binding : expression.parts[1].parts) {
      if (binding.parts.size() != 2) throw Unreadable();
      inner[binding.parts[0].head] = convert(binding.parts[1], bindings);
    }
    return convert(expression.parts[2], inner);
  }
  std::vector<Term> operands;
  for (const Term& part : std::span(expression.parts).subspan(1)) {
    if (part.head.starts_with(':')) break;
    operands.push_back(convert(part, bindings));
  }
  if (name == "goal" && operands.empty()) return {"1"};
  const std::map<std::string, std::string> lists{{"goal", "and"}, {"goals", "or"}};
  return apply_operator(lists.contains(name) ? lists.at(name) : name, std::move(operands));
}

}  // namespace

std::optional<Term> read_goal(std::string_view text,
                              const std::map<std::string, std::string>& names) {
  Bindings bindings{{"true", {"1"}}, {"false", {"0"}}};
  for (const auto& [own, name] : names) bindings[own] = {name};
  try {
    return convert(read_expression(text, 0), bindings);
  } catch (const Unreadable&) {
    return std::nullopt;
  }
}

}  // namespace aprkit::agr
