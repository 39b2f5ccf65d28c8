#include "linear.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace aprkit::invariants {
namespace {

constexpr std::chrono::duration<double> patience(3);

std::string numeral(const mpz_class& number) {
  return number < 0 ? "(- " + mpz_class(-number).get_str() + ")" : number.get_str();
}

}  // namespace

Assumptions::Assumptions(Solver& solver, std::function<bool(Unknown)> is_real)
    : solver_(solver), is_real_(std::move(is_real)) {
  // A reset would cost as much as dozens of queries. In a new solver the `pop` fails, harmlessly.
  // The limit counts steps, so that answers do not follow the machine's load.
  is_lost_ = !solver_.converse("(pop)(set-option :rlimit 300000)(push)", patience);
}

std::string Assumptions::name_of(const Monomial& monomial) {
  std::string name = fmt::format("m{}", fmt::join(monomial, "_"));
  if (!declared_.insert(monomial).second) return name;
  const bool is_real = is_real_ && std::ranges::any_of(monomial, is_real_);
  pending_ += fmt::format("(declare-const {} {})", name, is_real ? "Real" : "Int");
  if (monomial.size() == 2 && !is_real) {
    // What a product of integers has from its factors.
    assume(fmt::format(
        "(and (=> (or (= {1} 0) (= {2} 0)) (= {0} 0)) (=> (and (> {1} 0) (> {2} 0)) (and (>= {0} "
        "{1}) (>= {0} {2}))) (=> (and (< {1} 0) (< {2} 0)) (> {0} 0)))",
        name, name_of({monomial[0]}), name_of({monomial[1]})));
  }
  return name;
}

std::string Assumptions::term(const Polynomial& polynomial) {
  std::string sum = "(+ 0";
  for (const auto& [monomial, coefficient] : polynomial.terms()) {
    sum += monomial.empty()
               ? " " + numeral(coefficient.get_num())
               : fmt::format(" (* {} {})", numeral(coefficient.get_num()), name_of(monomial));
  }
  return sum + ")";
}

std::string Assumptions::term(const Claim& claim) {
  std::string text = "(or false";
  for (const auto& [value, relation, modulus] : claim) {
    using Relation = Atom::Relation;
    if (relation == Relation::multiple) {
      text += fmt::format(" (= (mod {} {}) 0)", term(value), modulus);
    } else {
      constexpr std::array operators{"=", "distinct", "<=", "<"};
      text += fmt::format(" ({} {} 0)", operators.at(static_cast<std::size_t>(relation)),
                          term(value.primitive()));
    }
  }
  return text + ")";
}

std::string Assumptions::define(const std::string& formula) {
  std::string name = fmt::format("d{}", ++definitions_);
  pending_ += fmt::format("(declare-const {0} Bool)(assert (= {0} {1}))", name, formula);
  return name;
}

std::string Assumptions::send() {
  const auto reply = is_lost_ ? std::nullopt : solver_.converse(pending_, patience);
  pending_.clear();
  // After an error, an assumption or a goal may be missing.
  is_lost_ = !reply || reply->find("(error") != std::string::npos;
  return is_lost_ ? "" : reply.value_or("");
}

Assumptions::Answer Assumptions::check(const std::string& formula) {
  const std::string name = define(formula);
  pending_ += "(check-sat-assuming (" + name + "))";
  const std::string reply = send();
  if (reply == "sat\n") return Answer::possible;
  return reply == "unsat\n" ? Answer::impossible : Answer::unknown;
}

std::vector<mpz_class> Assumptions::values(std::span<const std::string> terms) {
  for (const std::string& each : terms) pending_ += "(eval " + each + " :completion true)";
  std::istringstream lines(send());
  std::vector<mpz_class> found;
  for (std::string line; std::getline(lines, line);) {
    std::erase_if(line, [](char each) { return each == '(' || each == ')' || each == ' '; });
    if (line == "true" || line == "false") line = line == "true" ? "1" : "0";
    if (found.emplace_back().set_str(line, 10) != 0) return {};
  }
  if (found.size() != terms.size()) found.clear();
  return found;
}

}  // namespace aprkit::invariants
