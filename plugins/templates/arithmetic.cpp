#include "arithmetic.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_set>

namespace aprkit::templates {
namespace {

constexpr std::size_t most_atoms = 18;
constexpr std::size_t most_extended = 100;

struct Operation {
  std::string_view name;
  double weight;
};
constexpr std::array operations{Operation{"+", 1}, Operation{"-", 1}, Operation{"*", 0.5},
                                Operation{"/", 0.4}, Operation{"%", 0.4}};

bool divides(char operation) { return operation == '/' || operation == '%'; }
bool scales(char operation) { return operation == '*' || divides(operation); }

/// Leaves out what nobody writes, and the identities of division that forms do not know.
bool is_sensible(const Piece& left, char operation, const Piece& right) {
  if (!left.is_number() || !right.is_number() || (left.is_constant() && right.is_constant()))
    return false;
  if (right.is_constant() && right.form.unknown == 0 &&
      right.form.constant < (scales(operation) ? 2 : 1))
    return false;
  if (left.is_constant() && (operation != '-' || left.form.constant < 1)) return false;
  if ((left.is_character || right.is_character) && scales(operation)) return false;
  if (!scales(operation)) return true;
  if ((left.values & right.values) != 0 &&
      (divides(operation) || divides(left.operation) || divides(right.operation)))
    return false;
  if (divides(operation) && right.operation != 0 && scales(right.operation)) return false;
  return !divides(operation) || !scales(left.operation) ||
         (left.operation == '*' && std::popcount(left.values) == 2) ||
         (left.operation == '/' && operation == '%');
}

class Combiner {
public:
  Combiner(Terms& terms, std::span<const Piece> atoms) : terms_(terms) {
    for (const Piece& atom : atoms) seen_.insert(atom.form.hash());
  }

  void exclude(std::span<const Piece> pieces) {
    for (const Piece& piece : pieces) seen_.insert(piece.form.hash());
  }

  void add(const Piece& left, const Piece& right) {
    for (const auto& [name, weight] : operations) {
      const Form form = Form::of(left.form, name, right.form);
      if (form.unknown == 0 || !is_sensible(left, name[0], right) ||
          !seen_.insert(form.hash()).second)
        continue;
      const auto term = terms_.binary(left.term, name, right.term);
      if (!term) continue;
      Piece piece{*term,  terms_.type(*term),         weight * left.weight * right.weight,
                  form,   left.values | right.values, {},
                  name[0]};
      if (name == "%" && right.is_constant())
        piece.range = {left.range.least == 0 ? 0 : 1 - right.form.constant,
                       right.form.constant - 1};
      if (piece.type == Scalar::uint32 || piece.type == Scalar::uint64) piece.range.least = 0;
      pieces_.push_back(piece);
    }
  }

  std::vector<Piece> take() {
    std::ranges::stable_sort(pieces_, std::greater(), &Piece::weight);
    return std::move(pieces_);
  }

private:
  Terms& terms_;
  std::unordered_set<std::uint64_t> seen_;
  std::vector<Piece> pieces_;
};

}  // namespace

std::vector<Piece> one_operator(Terms& terms, std::span<const Piece> atoms) {
  Combiner combiner(terms, atoms);
  atoms = atoms.first(std::min(atoms.size(), most_atoms));
  for (const Piece& left : atoms) {
    for (const Piece& right : atoms) {
      if (&left != &right) combiner.add(left, right);
    }
  }
  return combiner.take();
}

std::vector<Piece> two_operators(Terms& terms, std::span<const Piece> atoms,
                                 std::span<const Piece> smaller) {
  Combiner combiner(terms, atoms);
  combiner.exclude(smaller);
  for (const Piece& piece : smaller.first(std::min(smaller.size(), most_extended))) {
    for (const Piece& atom : atoms.first(std::min(atoms.size(), most_atoms))) {
      combiner.add(piece, atom);
      combiner.add(atom, piece);
    }
  }
  return combiner.take();
}

}  // namespace aprkit::templates
