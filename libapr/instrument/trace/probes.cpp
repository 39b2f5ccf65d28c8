#include "instrument/trace/probes.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include <aprkit/error.hpp>
#include <aprkit/nodes.hpp>

#include "runtime/trace.h"

namespace aprkit::detail::trace {
namespace {

using Kind = TracePoint::Kind;

bool is_aggregate(const TypeRecord& type) {
  return type.kind == TypeKind::array || type.kind == TypeKind::record;
}

/// Whether `&name` and `sizeof name` compile, and reading it has no effect.
bool is_readable(const SymbolRecord& symbol) {
  const TypeRecord& type = *symbol.type;
  const bool has_size =
      type.size > 0 || (type.kind == TypeKind::array && symbol.kind == SymbolKind::local);
  return symbol.kind != SymbolKind::function && !symbol.name.empty() && !symbol.is_register &&
         !type.is_volatile && has_size && (type.scalar || is_aggregate(type));
}

/// The pointer type that the value of an expression is at once converted to.
const TypeRecord* destination_of(const NodeRecord& value) {
  const NodeRecord& parent = *value.parent;
  switch (parent.kind) {
    case NodeKind::parentheses: return destination_of(parent);
    case NodeKind::cast:
    case NodeKind::assignment: return parent.type;
    case NodeKind::return_statement: return value.function->result_type;
    case NodeKind::declaration:
      for (const SymbolRecord* symbol : parent.symbols) {
        if (symbol->initializer == &value) return symbol->type;
      }
      return nullptr;
    default: return nullptr;
  }
}

std::string name_of_result_type(const TypeRecord& type) {
  if (!type.scalar) return "__auto_type";
  return type.scalar == Scalar::boolean
             ? "aprkit_truth"
             : fmt::format("aprkit_scalar_{}", static_cast<int>(*type.scalar));
}

class FunctionPlanner {
public:
  FunctionPlanner(const FunctionRecord& function, const std::map<std::string, std::size_t>& entries,
                  Probes& probes)
      : function_(function),
        body_(function.body()),
        entries_(entries),
        probes_(probes),
        insertions_(probes.insertions[function.file]) {
    for (const NodeRecord& node : function.nodes) survey(node);
  }

  /// `entry` is its point, if it is traced.
  void plan(std::optional<std::size_t> entry) {
    std::string start =
        fmt::format("APRKIT_ENTER({})", entry ? std::to_string(*entry) : std::string("-1"));
    for (const SymbolRecord* symbol : used_globals_) start += note(*symbol);
    for (const SymbolRecord* symbol : function_.parameters) start += note(*symbol);
    if (entry) {
      probes_.roots[*entry] = roots_among(Node(body_).visible_symbols());
      start += visit(*entry, Node(body_)) + ";";
      plan_exit();
    }
    insert(body_.range.begin, start, opening(body_) + 1);
    for (const NodeRecord& node : function_.nodes) {
      if (node.kind == NodeKind::declaration) note_declared(node);
      if (node.kind == NodeKind::call) tag_allocation(node);
      if (entry && is_loop(node.kind) && node.site != no_site) plan_loop(Node(node));
    }
  }

private:
  void survey(const NodeRecord& node) {
    has_jumps_ = has_jumps_ || node.kind == NodeKind::goto_statement;
    if (node.kind == NodeKind::unary && node.name == "&" && !node.children.empty()) {
      if (const auto symbol = without_parentheses(Node(*node.children.front())).symbol())
        addressed_.insert(&symbol->record());
    }
    const auto symbol = Node(node).symbol();
    if (!symbol || Node(body_).lookup(symbol->name()) != symbol) return;
    auto& list = symbol->kind() == SymbolKind::function ? callees_ : used_globals_;
    if (symbol->kind() != SymbolKind::parameter && std::ranges::count(list, &symbol->record()) == 0)
      list.push_back(&symbol->record());
  }

  void insert(std::size_t offset, std::string text, int order) {
    insertions_.push_back({{offset, offset}, " " + std::move(text) + " ", order});
  }

  /// With `outer`, it goes around another wrapping of the same node.
  void wrap(const NodeRecord& node, std::string before, std::string after, bool outer) {
    insert(node.range.begin, std::move(before), opening(node) - (outer ? 1 : 0));
    insert(node.range.end, std::move(after), closing(node) + (outer ? 1 : 0));
  }

  std::size_t tag(const TypeRecord* type, bool is_single) {
    probes_.tags.push_back({type, is_single});
    return probes_.tags.size();
  }

  /// Only objects that a pointer may point into are noted.
  std::string note(const SymbolRecord& symbol) {
    if (!is_readable(symbol) || !(is_aggregate(*symbol.type) || addressed_.contains(&symbol)))
      return "";
    const bool is_array = symbol.type->kind == TypeKind::array;
    return fmt::format(" APRKIT_{}({}, {})", symbol.is_static ? "STATIC" : "LOCAL", symbol.name,
                       tag(is_array ? symbol.type->element : symbol.type, !is_array));
  }

  void note_declared(const NodeRecord& declaration) {
    if (declaration.site == no_site || !stands_in_block(declaration)) return;
    std::string notes;
    for (const SymbolRecord* symbol : declaration.symbols) notes += note(*symbol);
    if (!notes.empty()) insert(declaration.range.end, notes, 0);
  }

  void tag_allocation(const NodeRecord& call) {
    if (call.spelling != Spelling::direct || call.type->kind != TypeKind::pointer ||
        call.type->element->kind != TypeKind::none || Node(call).text().starts_with("alloca"))
      return;
    const TypeRecord* pointer = destination_of(call);
    if (pointer != nullptr && pointer->kind == TypeKind::pointer && pointer->element->size > 0)
      wrap(call, "APRKIT_TAG", fmt::format("APRKIT_AS({})", tag(pointer->element, false)), false);
  }

  /// An unset local shows by its fill, unless a jump passes the filling or it has none.
  [[nodiscard]] bool has_meaning(Symbol symbol, Node place) const {
    if (place.lookup(symbol.name()) != symbol) return false;
    if (symbol.kind() != SymbolKind::local || symbol.is_static()) return true;
    if (symbol.initializer() && !has_jumps_) return true;
    if (!symbol.missing_initializer_at() && !symbol.initializer()) return false;
    return !has_jumps_ || !can_be_jumped_over(symbol);
  }

  [[nodiscard]] bool can_be_jumped_over(Symbol symbol) const {
    const std::size_t declared = symbol.record().declaration->range.begin;
    return std::ranges::any_of(function_.nodes, [&](const NodeRecord& node) {
      return node.kind == NodeKind::goto_statement && node.range.begin < declared;
    });
  }

  /// Of `symbols`, which come innermost first: parameters, locals, and globals that it uses.
  std::vector<Root> roots_among(std::vector<Symbol> symbols) {
    std::ranges::reverse(symbols);
    std::ranges::stable_partition(
        symbols, [](Symbol symbol) { return symbol.kind() != SymbolKind::global; });
    std::vector<Root> roots;
    for (const Symbol symbol : symbols) {
      if (is_readable(symbol.record()) && (symbol.kind() != SymbolKind::global ||
                                           std::ranges::count(used_globals_, &symbol.record()) > 0))
        roots.push_back({{.name = symbol.name(), .symbol = symbol}, symbol.record().type});
    }
    for (const SymbolRecord* callee : callees_) {
      if (!entries_.contains(callee->name)) continue;
      roots.push_back({{.name = "calls(" + callee->name + ")",
                        .is_c = false,
                        .root = TracedVariable::Root::call_count,
                        .symbol = Symbol(*callee)},
                       nullptr});
    }
    // One is kept for the result.
    if (roots.size() >= aprkit_most_roots) roots.resize(aprkit_most_roots - 1);
    return roots;
  }

  std::size_t add_point(Kind kind, Node node, std::vector<Root> roots) {
    probes_.points.push_back({kind, node});
    probes_.roots.push_back(std::move(roots));
    return probes_.points.size() - 1;
  }

  [[nodiscard]] std::string argument_for(const Root& root, Node place, bool has_result) const {
    const std::optional<Symbol>& symbol = root.variable.symbol;
    if (symbol && root.type == nullptr)
      return fmt::format("APRKIT_CALLS({})", entries_.at(symbol->name()));
    if (symbol ? !has_meaning(*symbol, place) : !has_result) return "aprkit_nothing, 0UL";
    const std::string name = symbol ? symbol->name() : "aprkit_result";
    return fmt::format("&{}, {}", name, is_aggregate(*root.type) ? "0UL" : "sizeof " + name);
  }

  /// An expression that visits the point, with what is in scope just before `place`.
  [[nodiscard]] std::string visit(std::size_t point, Node place, bool has_result = false) const {
    std::string text =
        fmt::format("APRKIT_VISIT((aprkit_here.aprkit_call, {}, {}, {}", point,
                    probes_.points[point].kind == Kind::loop ? 1 : 0, probes_.roots[point].size());
    for (const Root& root : probes_.roots[point])
      text += ", " + argument_for(root, place, has_result);
    return text + "))";
  }

  void plan_loop(Node loop) {
    const auto condition =
        loop.kind() == NodeKind::do_loop ? std::nullopt : child_with(loop, Role::condition);
    const auto place = condition ? condition : child_with(loop, Role::body);
    if (!place || place->spelling() != Spelling::direct || !(condition || place->is_site())) return;
    const std::size_t point = add_point(Kind::loop, loop, roots_among(place->visible_symbols()));
    if (condition) {
      wrap(place->record(), "(" + visit(point, *place) + ",", ")", true);
    } else {
      insert(place->range().begin, visit(point, *place) + ";", opening(place->record()) + 1);
    }
  }

  void plan_return(std::size_t point, const NodeRecord& jump) {
    const TypeRecord& type = *function_.result_type;
    if (jump.children.empty()) {
      insert(jump.range.begin, visit(point, Node(jump)) + ";", opening(jump) + 1);
      return;
    }
    const NodeRecord& value = *jump.children.front();
    if (value.spelling != Spelling::direct) return;
    if (type.kind == TypeKind::none) {
      wrap(value, "((", "), " + visit(point, Node(jump)) + ")", true);
    } else if (type.scalar || type.kind == TypeKind::record) {
      const std::string noting =
          type.scalar ? "" : fmt::format("APRKIT_LOCAL(aprkit_result, {})", tag(&type, true));
      wrap(value, "APRKIT_KEEP(" + name_of_result_type(type) + ") (",
           ") APRKIT_THEN(" + noting + visit(point, Node(jump), true) + ")", true);
    }
  }

  void plan_exit() {
    const Node last(body_.children.empty() ? body_ : *body_.children.back());
    std::vector<Root> roots = roots_among(last.visible_symbols());
    const TypeRecord& type = *function_.result_type;
    if (type.scalar || type.kind == TypeKind::record)
      roots.push_back(
          {{.name = "return", .is_c = false, .root = TracedVariable::Root::result}, &type});
    const std::size_t point = add_point(Kind::exit, Node(body_), std::move(roots));
    for (const NodeRecord& node : function_.nodes) {
      if (node.kind == NodeKind::return_statement && node.site != no_site) plan_return(point, node);
    }
    const bool hides_name = std::ranges::any_of(last.declared_symbols(), [&](Symbol symbol) {
      return last.lookup(symbol.name()).has_value();
    });
    if (Node(body_).text().ends_with('}') && !hides_name)
      insert(body_.range.end - 1, visit(point, last) + ";", 0);
  }

  const FunctionRecord& function_;
  const NodeRecord& body_;
  const std::map<std::string, std::size_t>& entries_;
  Probes& probes_;
  std::vector<Splice>& insertions_;
  std::vector<const SymbolRecord*> used_globals_;
  std::vector<const SymbolRecord*> callees_;
  std::set<const SymbolRecord*> addressed_;
  bool has_jumps_ = false;
};

}  // namespace

Probes plan_probes(std::span<const FileRecord* const> files,
                   const std::function<bool(Function)>& wanted) {
  Probes probes;
  std::vector<std::pair<const FunctionRecord*, std::optional<std::size_t>>> functions;
  std::map<std::string, std::size_t> entries;
  for (const FileRecord* file : files) {
    for (const auto& function : file->functions) {
      if (function->body().site == no_site) continue;
      functions.emplace_back(function.get(), std::nullopt);
      if (!wanted(Function(*function))) continue;
      functions.back().second = entries[function->name] = probes.points.size();
      probes.points.push_back({Kind::entry, Node(function->body())});
      probes.roots.emplace_back();
    }
  }
  for (const auto& [function, entry] : functions)
    FunctionPlanner(*function, entries, probes).plan(entry);
  if (probes.points.size() > aprkit_most_points) {
    throw Error(fmt::format("there are more than {} points to trace.\nNarrow it with --only.",
                            unsigned{aprkit_most_points}));
  }
  return probes;
}

}  // namespace aprkit::detail::trace
