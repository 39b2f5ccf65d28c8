#include "graft.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <aprkit/nodes.hpp>

#include "scope.hpp"

namespace aprkit::grafter {
namespace {

class Grafter {
public:
  Grafter(const Unit& donor, const Unit& host, const GraftStyle& style)
      : donor_(donor),
        host_(host),
        style_(style),
        alignment_(align(donor, host)),
        prefix_(fmt::format("aprkit_graft_{}_", style.number)),
        nodes_(donor.node.subtree()) {}

  Graft make(std::span<const Function> functions) {
    const Scope scope =
        match_variables(donor_, host_, alignment_, style_.naming == Naming::own_types);
    if (!scope.problem.empty()) return {"", "", "", scope.problem};
    if (style_.naming == Naming::members || style_.naming == Naming::all)
      take_names(style_.naming == Naming::all ||
                 std::ranges::any_of(scope.bindings, &Binding::is_retyped));
    if (donor_.is_function())
      renaming_[donor_.node.function().name()] = host_.node.function().name();
    const std::string labels = place_labels();
    for (const Binding& binding : scope.bindings) bind(binding);
    keep_own_names_apart();
    Port port(host_.node, functions, prefix_);
    port.bring_for(donor_.node, donor_.lexemes, renaming_);
    const bool falls_out =
        host_.is_function() && host_.node.function().result_type().kind() == TypeKind::none;
    return {fmt::format("{{{}\n{}\n{}{}}}", moves_in_, body(), labels + moves_out_,
                        falls_out ? "return;" : ""),
            port.text(), fmt::format("{}", fmt::join(mapping_, ", ")), "",
            std::ranges::count(scope.bindings, Binding::Kind::guessed, &Binding::kind) > 0};
  }

private:
  /// Those of members, or with `takes_all` also of types, macros and functions.
  void take_names(bool takes_all) {
    for (const auto& [name, other] : alignment_.renaming) {
      const bool is_variable = std::ranges::any_of(nodes_, [&](Node node) {
        const auto symbol = node.symbol();
        return (symbol && symbol->name() == name && symbol->kind() != SymbolKind::function) ||
               std::ranges::count(node.declared_symbols(), name, &Symbol::name) > 0;
      });
      const auto own = host_.node.lookup(other);
      const bool meets_variable = own && own->kind() != SymbolKind::function;
      if (name != other && !is_variable && !meets_variable && (takes_all || name.starts_with('.')))
        renaming_[name] = other;
    }
  }

  /// A jump out goes to the host's corresponding label. Where it has none, the jump ends the graft.
  std::string place_labels() {
    const auto has_label = [](const std::vector<Node>& nodes, const std::string& name) {
      return std::ranges::any_of(
          nodes, [&](Node node) { return node.kind() == NodeKind::label && node.name() == name; });
    };
    const std::vector<Node> around = host_.node.function().body().subtree();
    std::set<std::string> missing;
    for (const Node node : nodes_) {
      if (node.kind() != NodeKind::goto_statement || has_label(nodes_, node.name())) continue;
      const auto other = alignment_.renaming.find(node.name());
      std::string& target = renaming_[node.name()] =
          other != alignment_.renaming.end() ? other->second : node.name();
      if (!has_label(around, target)) missing.insert((target = prefix_ + node.name()) + ":;");
    }
    return fmt::format("{}", fmt::join(missing, " "));
  }

  void bind(const Binding& binding) {
    const auto& [variable, kind, value, is_retyped] = binding;
    if (kind == Binding::Kind::guessed) {
      mapping_.push_back(variable.name() + " guessed to be " + value);
    } else if (kind != Binding::Kind::declared && value != variable.name()) {
      mapping_.push_back(variable.name() + " as " + value);
    }
    const std::string& own = renaming_[variable.name()] =
        kind == Binding::Kind::alias ? value : prefix_ + variable.name();
    if (kind == Binding::Kind::alias) return;
    moves_in_ += fmt::format(" __typeof__({}) {} = {};", variable.type().name(), own, value);
    const bool is_changed = std::ranges::any_of(
        nodes_, [&](Node node) { return node.symbol() == binding.variable && is_written(node); });
    if (kind == Binding::Kind::copy && is_changed)
      moves_out_ += fmt::format("{} = {}; ", value, own);
  }

  /// The host's code stays, with its labels, and a local must not hide a name that the donor now
  /// uses.
  void keep_own_names_apart() {
    const Renaming outer = renaming_;
    for (const Node node : nodes_) {
      if (node.kind() == NodeKind::label) renaming_[node.name()] = prefix_ + node.name();
      for (const Symbol local : node.declared_symbols()) {
        if (std::ranges::count(outer, local.name(), &Renaming::value_type::second) > 0)
          renaming_[local.name()] = prefix_ + local.name();
      }
    }
  }

  /// Values also move out before each jump.
  [[nodiscard]] std::string body() const {
    return renamed(donor_.node.file(), donor_.lexemes, renaming_,
                   [&](std::size_t i, std::string text) {
                     if (style_.fault && style_.fault->position == i) text = style_.fault->text;
                     for (const Node node : nodes_) {
                       if (moves_out_.empty() || !node.is_site() || !is_jump(node)) continue;
                       if (node.range().begin == donor_.lexemes[i].range.begin)
                         text.insert(0, "{ " + moves_out_);
                       if (node.range().end == donor_.lexemes[i].range.end) text += " }";
                     }
                     return text;
                   });
  }

  const Unit& donor_;
  const Unit& host_;
  const GraftStyle& style_;
  Alignment alignment_;
  std::string prefix_;
  std::vector<Node> nodes_;
  Renaming renaming_;
  std::vector<std::string> mapping_;
  std::string moves_in_;
  std::string moves_out_;
};

}  // namespace

Graft make_graft(const Unit& donor, const Unit& host, std::span<const Function> functions,
                 const GraftStyle& style) {
  return Grafter(donor, host, style).make(functions);
}

std::vector<Fault> possible_faults(const Unit& donor) {
  const std::map<std::string, std::string> others{
      {"<", "<="},  {"<=", "<"},  {">", ">="},  {">=", ">"}, {"==", "!="},
      {"!=", "=="}, {"&&", "||"}, {"||", "&&"}, {"+", "-"},  {"+=", "-="}};
  std::vector<Fault> faults;
  for (const Node node : donor.node.subtree()) {
    const bool is_count = node.kind() == NodeKind::literal &&
                          node.type().kind() == TypeKind::integer && !must_be_constant(node);
    const auto range = is_count ? node.range() : node.operator_range();
    const auto lexeme = std::ranges::find(donor.lexemes, range, &Lexeme::range);
    if (lexeme == donor.lexemes.end() || (is_count && lexeme->kind == Lexeme::Kind::word)) continue;
    const auto position = static_cast<std::size_t>(lexeme - donor.lexemes.begin());
    if (is_count) faults.push_back({position, fmt::format("({} + 1)", lexeme->text)});
    if (const auto other = others.find(node.name());
        other != others.end() && lexeme->text == node.name())
      faults.push_back({position, other->second});
  }
  return faults;
}

}  // namespace aprkit::grafter
