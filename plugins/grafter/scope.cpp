#include "scope.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>

#include <aprkit/nodes.hpp>

namespace aprkit::grafter {
namespace {

bool is_address(Type type) {
  return type.kind() == TypeKind::pointer || type.kind() == TypeKind::array;
}

bool are_compatible(Type one, Type other) {
  return (is_number(one) && is_number(other)) || (is_address(one) && is_address(other)) ||
         (one.kind() == TypeKind::record && other.kind() == TypeKind::record);
}

/// Without qualifiers, and with an array as a pointer.
std::string essence_of(Type type) {
  std::string name = type.name();
  for (std::size_t at = name.find("const"); at != std::string::npos; at = name.find("const"))
    name.erase(at, 5);
  if (const std::size_t bracket = name.find('['); bracket != std::string::npos)
    name.replace(bracket, name.find(']') + 1 - bracket, "*");
  std::erase(name, ' ');
  return name;
}

/// Whether the donor's variable would lose some of the host's value.
bool narrows(Type host, Type donor) {
  const auto rank = [](Type type) {
    return (static_cast<int>(type.scalar().value_or(Scalar::int64)) + 1) / 2;
  };
  return rank(donor) < rank(host);
}

double likeness(const std::string& one, const std::string& other) {
  return 1 - (static_cast<double>(llvm::StringRef(one).edit_distance(other)) /
              static_cast<double>(std::max(one.size(), other.size())));
}

/// Whether its first mention assigns it, or passes its address on.
bool is_set_first(Symbol variable, Node code) {
  const std::vector<Node> nodes = code.subtree();
  const auto first = std::ranges::find(nodes, std::optional(variable), &Node::symbol);
  const auto user = first != nodes.end() ? first->parent() : std::nullopt;
  return user && is_written(*first) && (user->name() == "=" || user->name() == "&");
}

class Matcher {
public:
  Matcher(const Unit& donor, const Unit& host, const Alignment& alignment, bool keeps_types)
      : donor_(donor),
        host_(host),
        alignment_(alignment),
        keeps_types_(keeps_types),
        spare_(outer_symbols(host.node)) {
    if (host.is_function())
      std::ranges::copy(host.node.function().parameters(), std::back_inserter(spare_));
  }

  Scope match() {
    std::vector<Symbol> open = outer_symbols(donor_.node);
    std::erase_if(open, [](Symbol symbol) { return symbol.kind() == SymbolKind::function; });
    for (const auto step : {&Matcher::by_use, &Matcher::by_name, &Matcher::by_likeness,
                            &Matcher::by_declaring, &Matcher::by_borrowing, &Matcher::by_porting})
      std::erase_if(open, [&](Symbol variable) { return (this->*step)(variable); });
    if (!open.empty()) scope_.problem = "nothing there stands for `" + open.front().name() + "`";
    return std::move(scope_);
  }

private:
  bool bind(Symbol variable, std::optional<Symbol> own) {
    if (!own || !are_compatible(variable.type(), own->type())) return false;
    const bool is_same = essence_of(variable.type()) == essence_of(own->type());
    if (keeps_types_ && !is_same && !is_number(variable.type())) return false;
    const bool is_copied =
        !is_same && is_number(variable.type()) && !narrows(own->type(), variable.type());
    scope_.bindings.push_back({variable, is_copied ? Binding::Kind::copy : Binding::Kind::alias,
                               own->name(), !is_same && !is_number(variable.type())});
    std::erase(spare_, *own);
    return true;
  }

  [[nodiscard]] std::string counterpart_of(Symbol variable) const {
    const auto found = alignment_.renaming.find(variable.name());
    return found != alignment_.renaming.end() ? found->second : "";
  }

  bool by_use(Symbol variable) {
    const auto own = host_.node.lookup(counterpart_of(variable));
    return own && std::ranges::count(outer_symbols(host_.node), *own) > 0 && bind(variable, own);
  }

  bool by_name(Symbol variable) { return bind(variable, host_.node.lookup(variable.name())); }

  bool by_likeness(Symbol variable) {
    std::vector<Symbol> fitting = spare_;
    std::erase_if(fitting, [&](Symbol own) {
      return essence_of(own.type()) != essence_of(variable.type()) &&
             (!are_compatible(own.type(), variable.type()) ||
              likeness(own.name(), variable.name()) < 0.5);
    });
    const auto best = std::ranges::max_element(
        fitting, {}, [&](Symbol own) { return likeness(own.name(), variable.name()); });
    return best != fitting.end() && bind(variable, *best);
  }

  /// One that the host has as a constant, or that the donor sets itself.
  bool by_declaring(Symbol variable) {
    const std::string other = counterpart_of(variable);
    const std::vector<Node> nodes = host_.node.subtree();
    const bool is_constant =
        variable.type().scalar() && std::ranges::any_of(nodes, [&](Node node) {
          return !node.is_statement() && node.text() == other && !node.symbol();
        });
    if (!is_constant && !is_set_first(variable, donor_.node)) return false;
    scope_.bindings.push_back({variable, Binding::Kind::declared, is_constant ? other : "{0}"});
    return true;
  }

  /// A pointer starts as a copy of one of its type that has a value at the host's place.
  bool by_borrowing(Symbol variable) {
    if (variable.type().kind() != TypeKind::pointer) return false;
    std::vector<Symbol> fitting = host_.node.visible_symbols();
    if (host_.is_function())
      std::ranges::copy(host_.node.function().parameters(), std::back_inserter(fitting));
    std::erase_if(fitting, [&](Symbol own) {
      return essence_of(own.type()) != essence_of(variable.type()) ||
             (own.kind() == SymbolKind::local && !is_set_before(own, host_.node));
    });
    const auto best = std::ranges::max_element(
        fitting, {}, [&](Symbol own) { return likeness(own.name(), variable.name()); });
    if (best == fitting.end()) return false;
    scope_.bindings.push_back({variable, Binding::Kind::guessed, best->name()});
    return true;
  }

  /// Any other brings its declaration along. A null pointer would only show a crash.
  bool by_porting(Symbol variable) {
    if (variable.type().kind() == TypeKind::pointer) return false;
    const auto initializer = variable.initializer();
    const auto value = initializer ? constant_value(*initializer) : std::nullopt;
    scope_.bindings.push_back(
        {variable, Binding::Kind::guessed,
         is_number(variable.type()) ? fmt::format("{}", value.value_or(0)) : "{0}"});
    return true;
  }

  const Unit& donor_;
  const Unit& host_;
  const Alignment& alignment_;
  bool keeps_types_;
  /// The host's own that are not matched yet.
  std::vector<Symbol> spare_;
  Scope scope_;
};

}  // namespace

std::vector<Symbol> outer_symbols(Node code) {
  std::vector<Symbol> symbols;
  for (const Node node : code.subtree()) {
    const auto symbol = node.symbol();
    const auto declaration = symbol ? symbol->declaration() : std::nullopt;
    if (symbol && !(declaration && code.contains(*declaration)) &&
        std::ranges::count(symbols, *symbol) == 0)
      symbols.push_back(*symbol);
  }
  return symbols;
}

Scope match_variables(const Unit& donor, const Unit& host, const Alignment& alignment,
                      bool keeps_types) {
  return Matcher(donor, host, alignment, keeps_types).match();
}

}  // namespace aprkit::grafter
