#include "sketch.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace aprkit::angelix {
namespace {

using Kind = Part::Kind;
using Alternatives = std::vector<std::pair<PartId, Part::Price>>;

constexpr int swap_size = 1;
constexpr int term_size = 2;
constexpr int clause_size = 3;
constexpr int conditional_size = 4;

std::vector<std::string> operators_like(const std::string& name) {
  static const std::vector<std::vector<std::string>> kinds{{"<", "<=", ">", ">=", "==", "!="},
                                                           {"&&", "||"},
                                                           {"+", "-"},
                                                           {"*", "/", "%"},
                                                           {"<<", ">>"},
                                                           {"&", "|", "^"}};
  for (std::vector<std::string> kind : kinds) {
    if (std::erase(kind, name) > 0) return kind;
  }
  return {};
}

class Builder {
public:
  Builder(const Place& place, Level level) : place_(place), level_(level) {}

  Parts run() {
    const PartId whole = vary(place_.original.back());
    const PartId last = place_.is_condition() ? extend_condition(whole) : extend_value(whole);
    // The whole must come last, though it may be a part that was made earlier.
    if (last + 1 != parts_.size())
      add({.kind = Kind::choice, .type = parts_[last].type, .operands = {last}, .prices = {{}}});
    return std::move(parts_);
  }

private:
  PartId add(Part part) {
    parts_.push_back(std::move(part));
    return parts_.size() - 1;
  }

  PartId operation(std::string name, std::vector<PartId> operands) {
    const bool is_truth = compares(name) || connects(name) || name == "!";
    const Scalar type =
        common_type(parts_[operands.at(operands.size() / 3)].type, parts_[operands.back()].type);
    return add({.kind = Kind::operation,
                .type = is_truth ? Scalar::boolean : type,
                .name = std::move(name),
                .operands = std::move(operands)});
  }

  PartId choice(PartId first, const Alternatives& others, std::optional<Scalar> type = {}) {
    if (others.empty()) return first;
    const bool is_truth =
        parts_[first].kind != Kind::entry && parts_[first].type == Scalar::boolean;
    Part part{.kind = Kind::choice,
              .type = type.value_or(is_truth ? Scalar::boolean : promoted(parts_[first].type)),
              .operands = {first},
              .prices = {{}}};
    for (const auto& [other, price] : others) {
      part.operands.push_back(other);
      part.prices.push_back(price);
    }
    return add(std::move(part));
  }

  PartId unknown(std::int64_t near, bool is_positive = false) {
    const bool is_wide = near != static_cast<std::int32_t>(near);
    return add({.kind = Kind::unknown,
                .type = is_wide ? Scalar::int64 : Scalar::int32,
                .number = near,
                .is_positive = is_positive});
  }

  /// The integers, or the pointers of the type with that name, apart from one entry.
  Alternatives atoms(Part::Price price, const std::string& pointer = "", std::int64_t except = -1) {
    Alternatives found;
    for (std::size_t i = 0; i < place_.atoms; ++i) {
      const Term term = place_.opening.state[i];
      const Scalar type = place_.terms.type(term);
      const auto number = static_cast<std::int64_t>(i);
      if (number == except ||
          (pointer.empty() ? type == Scalar::pointer : place_.type_names[i] != pointer))
        continue;
      found.emplace_back(add({.kind = Kind::entry, .type = type, .number = number, .term = term}),
                         price);
    }
    return found;
  }

  /// Any one of them, at no cost.
  std::optional<PartId> any_of(Alternatives all, Scalar type) {
    if (all.empty()) return std::nullopt;
    const PartId first = all.front().first;
    all.erase(all.begin());
    return choice(first, all, type);
  }

  /// A positive constant or a variable. One serves all the places where it could be added.
  PartId summand(Scalar type) {
    if (!summands_.contains(type))
      summands_[type] = choice(unknown(1, true), atoms({0, true}), type);
    return summands_[type];
  }

  PartId number(std::int64_t value, std::optional<Node> origin = {}) {
    const PartId id = unknown(value);
    parts_[id].kind = Kind::number;
    parts_[id].origin = origin;
    return id;
  }

  /// The part as it is.
  PartId copy(Part part) {
    for (PartId& operand : part.operands) operand = copy(place_.original[operand]);
    return add(std::move(part));
  }

  /// Unless it `solves`, a constant only becomes its neighbours.
  Alternatives others_for_leaf(const Part& leaf, bool solves) {
    Alternatives others;
    if (!leaf.term || !leaf.origin) return others;
    const bool is_entry = leaf.kind == Kind::entry;
    const bool is_pointer = leaf.type == Scalar::pointer;
    if (!is_entry && solves) {
      others.emplace_back(unknown(leaf.number), Part::Price{swap_size});
      parts_.back().origin = leaf.origin;
    } else if (!is_entry && leaf.number > INT64_MIN && leaf.number < INT64_MAX) {
      for (const int step : {1, -1})
        others.emplace_back(number(leaf.number + step, leaf.origin), Part::Price{swap_size});
    }
    if (level_ < Level::variables) return others;
    // The null pointer has no type of its own, but what it is assigned to has.
    const auto parent = leaf.origin->parent();
    const Node typed = parent && parent->kind() == NodeKind::assignment ? *parent : *leaf.origin;
    std::ranges::copy(atoms({swap_size, !is_entry}, is_pointer ? typed.type().name() : "",
                            is_entry ? leaf.number : -1),
                      std::back_inserter(others));
    // Nobody writes `a = a`, `a < a` or `a - a`.
    if (parent && parent->children().size() == 2 && parent->name() != "*" &&
        parent->kind() != NodeKind::call) {
      std::erase_if(others, [&](const auto& other) {
        const auto& term = parts_[other.first].term;
        return term && std::ranges::count(parent->children(), place_.terms.phrase(*term).text,
                                          &Node::text) > 0;
      });
    }
    if (is_entry && !is_pointer && solves)
      others.emplace_back(unknown(0), Part::Price{term_size, true});
    return others;
  }

  /// `part` has its operands among the new parts.
  Alternatives others_for_operation(const Part& part) {
    const bool is_binary = part.operands.size() == 2;
    Alternatives others;
    if (is_binary && (level_ >= Level::variables || !is_costly(part))) {
      for (const std::string& name : operators_like(part.name)) {
        Part other = part;
        other.name = name;
        other.term.reset();
        // A boundary is the usual mistake.
        others.emplace_back(
            add(other),
            Part::Price{swap_size, compares(name) && name.front() != part.name.front()});
      }
    }
    if (level_ < Level::variables || compares(part.name) || part.name == "()" ||
        part.name == "cast")
      return others;
    for (const PartId operand : part.operands) {
      PartId own = operand;
      while (parts_[own].kind == Kind::choice) own = parts_[own].operands.front();
      if (parts_[own].kind != Kind::number)
        others.emplace_back(operand, Part::Price{swap_size, true});
    }
    return others;
  }

  [[nodiscard]] bool takes_summand(const Part& part) const {
    return level_ >= Level::arithmetic && part.type != Scalar::boolean &&
           part.type != Scalar::pointer && part.name != "()" && part.kind != Kind::number;
  }

  /// Each has one change and no choice, so in a known state it is a constant to the solver, or
  /// linear in one unknown.
  Alternatives single_changes(const Part& original, bool solves) {
    Part part = parts_[copy(original)];
    Alternatives all =
        part.kind == Kind::operation ? others_for_operation(part) : others_for_leaf(part, solves);
    for (std::size_t i = 0; i < part.operands.size(); ++i) {
      const bool is_linear = solves && (!is_costly(part) || part.name == "*");
      const Part& operand = place_.original[original.operands[i]];
      Alternatives changes = single_changes(operand, is_linear);
      for (const char* name : {"+", "-"}) {
        if (takes_summand(operand))
          changes.emplace_back(
              operation(name, {part.operands[i], is_linear ? unknown(1, true) : number(1)}),
              Part::Price{term_size});
      }
      for (const auto& [changed, price] : changes) {
        Part other = part;
        other.operands[i] = changed;
        other.term.reset();
        all.emplace_back(add(std::move(other)), price);
      }
    }
    return all;
  }

  PartId vary(Part part) {
    Alternatives others;
    if (is_costly(part)) {
      others = single_changes(part, true);
      part = parts_[copy(part)];
    } else if (part.kind == Kind::operation) {
      for (PartId& operand : part.operands) operand = vary(place_.original[operand]);
      others = others_for_operation(part);
    } else {
      others = others_for_leaf(part, true);
    }
    const PartId varied = choice(add(part), others);
    if (!takes_summand(part)) return varied;
    const PartId term = summand(promoted(part.type));
    const PartId sum = operation("+", {varied, term});
    return choice(varied, {{sum, {term_size}}, {operation("-", {varied, term}), {term_size}}});
  }

  PartId comparison(PartId left, PartId right) {
    Alternatives others;
    for (const std::string& name : operators_like("=="))
      others.emplace_back(operation(name, {left, right}), Part::Price{});
    return choice(operation("==", {left, right}), others);
  }

  /// A condition of atoms alone.
  std::optional<PartId> clause() {
    Alternatives all;
    Scalar type = Scalar::int32;
    std::set<std::string> pointers;
    for (std::size_t i = 0; i < place_.atoms; ++i) {
      const Scalar own = place_.terms.type(place_.opening.state[i]);
      if (own == Scalar::pointer) pointers.insert(place_.type_names[i]);
      if (own >= Scalar::uint32 && own < Scalar::pointer) type = Scalar::int64;
    }
    if (auto left = any_of(atoms({}), type)) {
      if (level_ >= Level::extended) {
        const PartId term = choice(unknown(1, true), atoms({0, true}), type);
        const PartId sum = operation("+", {*left, term});
        left = choice(*left, {{sum, {swap_size}}, {operation("-", {*left, term}), {swap_size}}});
      }
      all.emplace_back(comparison(*left, choice(unknown(0), atoms({0, true}), type)),
                       Part::Price{});
    }
    for (const std::string& name : pointers) {
      const Alternatives own = atoms({}, name);
      const PartId pointer = any_of(own, Scalar::pointer).value_or(0);
      all.emplace_back(pointer, Part::Price{});
      all.emplace_back(operation("!", {pointer}), Part::Price{});
      if (own.size() > 1)
        all.emplace_back(comparison(pointer, any_of(own, Scalar::pointer).value_or(0)),
                         Part::Price{0, true});
    }
    return any_of(all, Scalar::boolean);
  }

  PartId extend_condition(PartId whole) {
    Alternatives others;
    const bool is_guard = place_.kind == DefectClass::guard;
    if (level_ >= Level::variables && !is_guard && !compares(place_.original.back().name) &&
        place_.original.back().name != "!")
      others.emplace_back(operation("!", {whole}), Part::Price{swap_size, true});
    const auto added = level_ >= Level::logic ? clause() : std::nullopt;
    if (added && !place_.is_opaque())
      others.emplace_back(*added, Part::Price{clause_size, !is_guard});
    for (const char* name : {"&&", "||"}) {
      if (!added || is_guard) break;
      others.emplace_back(operation(name, {whole, *added}), Part::Price{clause_size});
      // Coming first, it would also decide whether the side effects take place.
      if (!place_.is_opaque())
        others.emplace_back(operation(name, {*added, whole}), Part::Price{clause_size, true});
    }
    return choice(whole, others, Scalar::boolean);
  }

  PartId extend_value(PartId whole) {
    const Scalar type = place_.opening.type;
    if (level_ < Level::extended || type == Scalar::pointer) return whole;
    Alternatives others;
    const PartId own = copy(place_.original.back());
    for (const std::string name : {"*", "/", "%"}) {
      Alternatives terms = atoms({clause_size, true});
      terms.emplace_back(name == "*" ? unknown(2, true) : number(2), Part::Price{clause_size});
      for (const auto& [term, price] : terms)
        others.emplace_back(operation(name, {own, term}), price);
    }
    if (const auto added = place_.is_opaque() ? std::nullopt : clause()) {
      const PartId value = choice(unknown(0), atoms({0, true}), type);
      others.emplace_back(operation("?:", {*added, value, whole}), Part::Price{conditional_size});
    }
    return choice(whole, others);
  }

  const Place& place_;
  Level level_;
  Parts parts_;
  std::map<Scalar, PartId> summands_;
};

}  // namespace

Picks Sketch::unchanged() const {
  Picks picks;
  for (const Part& part : parts) picks.push_back(part.kind == Kind::unknown ? part.number : 0);
  return picks;
}

std::vector<PartId> Sketch::in_use(const Picks& picks) const {
  std::vector<bool> is_used(parts.size());
  is_used.back() = true;
  std::vector<PartId> found;
  for (PartId id = parts.size(); id-- > 0;) {
    if (!is_used[id]) continue;
    const Part& part = parts[id];
    if (part.kind == Kind::choice || part.kind == Kind::unknown) found.push_back(id);
    if (part.kind == Kind::choice) is_used[part.operands[picks[id]]] = true;
    for (const PartId operand : part.operands)
      is_used[operand] = is_used[operand] || part.kind != Kind::choice;
  }
  return found;
}

int Sketch::size_of(const Picks& picks) const {
  int size = 0;
  for (const PartId id : in_use(picks))
    size += parts[id].kind == Kind::choice ? parts[id].prices[picks[id]].size : 0;
  return size;
}

std::vector<Picks> Sketch::neighbours() const {
  std::vector<Picks> found;
  for (const bool is_odd : {false, true}) {
    for (const PartId id : in_use(unchanged())) {
      for (std::size_t i = 1; i < parts[id].prices.size(); ++i) {
        if (parts[id].prices[i].size != swap_size || parts[id].prices[i].is_odd != is_odd) continue;
        found.push_back(unchanged());
        found.back()[id] = static_cast<std::int64_t>(i);
        for (const PartId used : in_use(found.back())) {
          if (parts[used].kind != Kind::unknown || std::abs(parts[used].number / 4) > INT64_MAX / 8)
            continue;
          ++found.back()[used];
          found.push_back(found.back());
          found.back()[used] -= 2;
        }
      }
    }
  }
  return found;
}

Sketch sketch_of(Place& place, Level level) {
  constexpr std::array largest{term_size, term_size, term_size, clause_size, conditional_size};
  return {&place, Builder(place, level).run(), largest.at(static_cast<std::size_t>(level))};
}

}  // namespace aprkit::angelix
