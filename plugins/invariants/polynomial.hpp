#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include <gmpxx.h>

namespace aprkit::invariants {

/// Holds every 64-bit integer and every `double` exactly.
using Number = long double;
using Unknown = std::uint32_t;

/// Its factors, the greatest first: `{2, 0, 0}`.
using Monomial = std::vector<Unknown>;

Monomial product(const Monomial& left, const Monomial& right);
std::optional<Monomial> quotient(const Monomial& whole, const Monomial& part);

/// By degree, and then by factors.
struct GreatestFirst {
  bool operator()(const Monomial& left, const Monomial& right) const {
    return left.size() != right.size() ? left.size() > right.size() : left > right;
  }
};

mpq_class exact(Number number);

class Polynomial {
public:
  using Terms = std::map<Monomial, mpq_class, GreatestFirst>;

  Polynomial() = default;
  static Polynomial constant(const mpq_class& value) { return term({}, value); }
  static Polynomial of(std::size_t unknown) { return term({static_cast<Unknown>(unknown)}, 1); }
  static Polynomial term(const Monomial& monomial, const mpq_class& coefficient);

  /// None has the coefficient 0.
  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] bool is_zero() const { return terms_.empty(); }
  [[nodiscard]] std::size_t degree() const { return is_zero() ? 0 : leading().size(); }
  /// Not for zero.
  [[nodiscard]] const Monomial& leading() const { return terms_.begin()->first; }
  [[nodiscard]] std::optional<mpq_class> as_constant() const;
  /// Ascending.
  [[nodiscard]] std::vector<std::size_t> unknowns() const;

  /// Adds `coefficient * monomial * other`, which must not be this one.
  void add(const Polynomial& other, const mpq_class& coefficient, const Monomial& monomial = {});
  /// The positive multiple whose coefficients are coprime integers.
  [[nodiscard]] Polynomial primitive() const;
  [[nodiscard]] Polynomial substitute(const std::function<Polynomial(Unknown)>& value_of) const;
  /// Exactly, at finite values.
  [[nodiscard]] mpq_class at(const std::function<Number(Unknown)>& value_of) const;

  friend bool operator==(const Polynomial&, const Polynomial&) = default;

private:
  Terms terms_;
};

Polynomial operator+(Polynomial left, const Polynomial& right);
Polynomial operator-(Polynomial left, const Polynomial& right);
Polynomial operator-(const Polynomial& operand);
Polynomial operator*(const Polynomial& left, const Polynomial& right);
Polynomial operator+(Polynomial left, Number right);
Polynomial operator-(Polynomial left, Number right);
Polynomial operator*(Number left, const Polynomial& right);

}  // namespace aprkit::invariants
