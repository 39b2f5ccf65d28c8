#include "review/senseless_code.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include <aprkit/language.hpp>
#include <aprkit/nodes.hpp>

#include "review/frozen_variables.hpp"

namespace aprkit::detail {
namespace {

/// Some of the checks take time that grows with the square of this.
constexpr std::size_t longest_function = 100'000;

using VariableNames = std::set<std::string>;

/// A sentence on what is wrong with a node, if anything is.
using Flaw = std::optional<std::string>;

std::optional<long double> written_number(Node node) {
  node = without_parentheses(node);
  const bool is_numeral = node.kind() == NodeKind::literal && !node.text().empty() &&
                          std::isdigit(static_cast<unsigned char>(node.text().front())) != 0;
  return is_numeral && node.type().kind() == TypeKind::integer ? node.constant() : std::nullopt;
}

Flaw idle_operation(Node node) {
  const std::vector<Node> sides = node.children();
  if (sides.size() != 2 || !node.operator_range() || sides[1].spelling() == Spelling::macro_body)
    return {};
  const std::string& name = node.name();
  const auto is_one_of = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, name) > 0;
  };
  const auto number = written_number(sides[1]);
  const bool is_real = sides[0].type().kind() == TypeKind::floating;
  const bool is_idle =
      (number == 0 && is_one_of({"+", "-", "*", "+=", "-="})) ||
      (number == 1 && is_one_of({"*", "/", "%", "*=", "/=", "%="})) ||
      (sides[0].text() == sides[1].text() && !has_side_effects(sides[0]) &&
       (is_one_of({"-", "/", "%", "=", "&&", "||"}) || (is_comparison(node) && !is_real)));
  if (!is_idle) return {};
  return fmt::format("It has {}, which computes nothing.", quoted_code(node.text()));
}

Flaw empty_array(Node node) {
  const auto symbol = node.symbol();
  if (!symbol || symbol->type().name().find("[0]") == std::string::npos) return {};
  return fmt::format("It gives the array `{}` the size 0.", symbol->name());
}

/// `for (i = FIRST; i < BOUND; ...)`, or the same with `<=`.
struct CountingLoop {
  std::string_view counter;
  std::optional<long double> first;
  Node condition;
  Node bound;
};

std::optional<CountingLoop> counting_loop(Node loop) {
  if (loop.kind() != NodeKind::for_loop) return {};
  const auto start = child_with(loop, Role::initializer);
  const auto condition = child_with(loop, Role::condition);
  if (!start || start->children().empty() || !condition || !is_comparison(*condition) ||
      !condition->name().starts_with('<'))
    return {};
  const std::string_view counter = condition->children().front().text();
  const std::vector<Symbol> declared = start->declared_symbols();
  const bool sets_counter = start->name() == "="
                                ? start->children().front().text() == counter
                                : declared.size() == 1 && declared[0].name() == counter;
  if (!sets_counter) return {};
  return CountingLoop{counter, constant_value(start->children().back()), *condition,
                      condition->children().back()};
}

Flaw idle_loop(Node node) {
  const auto loop = counting_loop(node);
  const auto bound = loop ? constant_value(loop->bound) : std::nullopt;
  if (!loop || !loop->first || !bound ||
      *loop->first < *bound + (loop->condition.name() == "<=" ? 1 : 0))
    return {};
  return fmt::format("The loop with {} never runs.", quoted_code(loop->condition.text()));
}

/// Whether the array is written only as `array[i]`, in loops with `i < bound`, and at least once.
bool is_set_only_below(std::string_view array, std::string_view bound, Function function) {
  bool is_set = false;
  for (const Node node : function.body().subtree()) {
    if (node.kind() != NodeKind::reference || node.text() != array) continue;
    const auto element = node.parent();
    if (!element || element->kind() != NodeKind::subscript) return false;
    if (!is_written(*element)) continue;
    std::optional<CountingLoop> loop;
    for (auto outer = element; outer && !loop; outer = outer->parent())
      loop = counting_loop(*outer);
    if (!loop || loop->condition.name() != "<" || loop->bound.text() != bound ||
        element->children().back().text() != loop->counter)
      return false;
    is_set = true;
  }
  return is_set;
}

Flaw read_past_elements(Node node) {
  const auto loop = counting_loop(node);
  if (!loop || loop->condition.name() != "<=") return {};
  for (const Node part : node.subtree()) {
    if (part.kind() == NodeKind::subscript && part.children().back().text() == loop->counter &&
        is_set_only_below(part.children().front().text(), loop->bound.text(), node.function()))
      return fmt::format("With {}, it reads {} one element past those that are set.",
                         quoted_code(loop->condition.text()), quoted_code(part.text()));
  }
  return {};
}

bool suits(std::string_view letters, Type type) {
  const auto scalar = type.scalar();
  if (!scalar || !is_number(type) || letters.empty()) return true;
  const bool is_real = type.kind() == TypeKind::floating;
  if (std::string_view("feg").find(letters.back()) != std::string_view::npos) return is_real;
  if (std::string_view("diuxc").find(letters.back()) == std::string_view::npos) return true;
  const bool is_long = letters.find_first_of("lLzjtq") != std::string_view::npos;
  return !is_real && is_long == (*scalar >= Scalar::int64);
}

Flaw wrong_format(Node call) {
  const std::vector<Node> parts =
      call.kind() == NodeKind::call ? call.children() : std::vector<Node>();
  const auto format =
      std::ranges::find_if(parts, [](Node part) { return part.text().starts_with('"'); });
  // A format in several pieces may have a macro such as PRId64 in it.
  if (format == parts.end() || !parts.front().text().ends_with("printf") ||
      std::ranges::count(format->text(), '"') != 2 ||
      format->text().find_first_of("*$I") != std::string_view::npos)
    return {};
  auto argument = format + 1;
  for (const auto& [begin, letters, end] : format_specifiers(format->text())) {
    if (argument == parts.end()) break;
    if (!suits(format->text().substr(letters, end - letters), argument->type()))
      return fmt::format("It prints a `{}` with `{}`.", argument->type().name(),
                         format->text().substr(begin, end - begin));
    ++argument;
  }
  return {};
}

std::set<std::string_view> calls_of(Node statement) {
  std::set<std::string_view> calls;
  for (const Node part : own_expressions(statement)) {
    if (part.kind() == NodeKind::call && !is_discarded(part)) calls.insert(part.text());
  }
  return calls;
}

/// As with `getopt` or `getchar`, the second call may take what the first one's caller waits for.
Flaw repeated_call(Node statement) {
  if (!statement.is_site()) return {};
  const std::set<std::string_view> own = calls_of(statement);
  for (auto outer = statement.parent(); outer && !own.empty(); outer = outer->parent()) {
    if (!is_loop(*outer)) continue;
    for (const std::string_view call : calls_of(*outer)) {
      if (own.contains(call))
        return fmt::format("It calls {} a second time within the loop that does so already.",
                           quoted_code(call));
    }
  }
  return {};
}

VariableNames variables_in(std::span<const Node> nodes) {
  VariableNames names;
  for (const Node node : nodes) {
    const auto symbol = node.symbol();
    if (symbol && symbol->kind() != SymbolKind::function) names.insert(symbol->name());
    for (const Symbol declared : node.declared_symbols()) names.insert(declared.name());
  }
  return names;
}

bool overlap(const VariableNames& some, const VariableNames& others) {
  return std::ranges::any_of(some, [&](const std::string& name) { return others.contains(name); });
}

/// Whether they share a variable, or a statement of the function uses one of each.
bool are_related(const VariableNames& left, const VariableNames& right, Function function) {
  return left.empty() || right.empty() || overlap(left, right) ||
         std::ranges::any_of(function.body().subtree(), [&](Node statement) {
           if (!statement.is_site()) return false;
           std::vector<Node> parts = own_expressions(statement);
           parts.push_back(statement);
           const VariableNames own = variables_in(parts);
           return overlap(own, left) && overlap(own, right);
         });
}

/// `before` is the function without the patch.
Flaw unrelated_condition(Node clause, Function before) {
  if (clause.is_statement() || !is_tested(clause) || clause.spelling() == Spelling::macro_body ||
      is_logical(without_parentheses(clause)))
    return {};
  Node owner = clause;
  for (auto outer = clause.parent(); outer && !owner.is_statement(); outer = owner.parent())
    owner = *outer;
  std::vector<Node> rest = owner.subtree();
  // A new check that only leaves has no code to be related to.
  const bool is_new_check = owner.kind() == NodeKind::if_statement &&
                            clause.role() == Role::condition && std::ranges::any_of(rest, is_jump);
  std::erase_if(rest, [&](Node part) { return clause.contains(part); });
  if (is_new_check || are_related(variables_in(clause.subtree()), variables_in(rest), before))
    return {};
  return fmt::format("It adds the condition {}, whose variables have nothing to do with that code.",
                     quoted_code(clause.text()));
}

Flaw unrelated_else(Node branch, Function before) {
  const auto owner = branch.parent();
  if (branch.role() != Role::else_branch || !owner || !branch.is_statement()) return {};
  std::vector<Node> rest = owner->subtree();
  std::erase_if(rest, [&](Node part) { return branch.contains(part); });
  if (are_related(variables_in(branch.subtree()), variables_in(rest), before)) return {};
  return fmt::format("It joins {} by `else` to an `if` that it has nothing to do with.",
                     quoted_code(branch.text()));
}

/// A variable that is given a value which nothing reads.
Flaw unread_variable(Node declaration) {
  for (const Symbol symbol : declaration.declared_symbols()) {
    const auto scope = declaration.parent();
    bool is_set = symbol.initializer().has_value();
    bool is_read = !scope || declaration.spelling() != Spelling::direct;
    for (const Node node : scope ? scope->subtree() : std::vector<Node>()) {
      const auto user = node.symbol() == symbol ? node.parent() : std::nullopt;
      if (user) (user->name() == "=" && user->children().front() == node ? is_set : is_read) = true;
    }
    if (is_set && !is_read)
      return fmt::format("With the patch, `{}` is computed and never used.", symbol.name());
  }
  return {};
}

/// Each with the offset of its node. With `before`, those that only a search is held to are among
/// them.
std::multimap<std::string, std::size_t> flaws_of(Function function,
                                                 std::optional<Function> before) {
  std::multimap<std::string, std::size_t> flaws;
  std::set<std::string_view> old_conditions;
  for (const Node node : before ? before->body().subtree() : std::vector<Node>()) {
    if (!node.is_statement() && is_tested(node)) old_conditions.insert(node.text());
  }
  for (const Node node : function.body().subtree()) {
    const auto add = [&](const Flaw& flaw) {
      if (flaw) flaws.emplace(*flaw, node.range().begin);
    };
    for (const auto check :
         {idle_operation, empty_array, idle_loop, read_past_elements, wrong_format})
      add(check(node));
    if (!before) continue;
    add(repeated_call(node));
    add(unread_variable(node));
    const std::string_view old = before->body().text();
    if (!node.is_statement() && !old_conditions.contains(node.text()))
      add(unrelated_condition(node, *before));
    const auto owner = node.parent();
    if (node.role() == Role::else_branch && owner &&
        old.find(owner->text()) == std::string_view::npos &&
        std::ranges::count(before->body().subtree(), Role::else_branch, &Node::role) <
            std::ranges::count(function.body().subtree(), Role::else_branch, &Node::role))
      add(unrelated_else(node, *before));
  }
  return flaws;
}

}  // namespace

Findings find_senseless_code(std::span<const ChangedFile> files, const ProgramRecord& original,
                             const ProgramRecord& patched, bool is_found_by_search) {
  std::map<std::pair<std::string_view, std::string_view>, Function> originals;
  for (const Function each : Program(original).functions())
    originals.emplace(
        std::pair<std::string_view, std::string_view>(each.body().file().path(), each.name()),
        each);
  for (const Function after : Program(patched).functions()) {
    const auto file = std::ranges::find(files, after.body().file().path(), &ChangedFile::path);
    const auto before = originals.find({after.body().file().path(), after.name()});
    if (file == files.end() || after.body().text().size() > longest_function ||
        file->kind != FileKind::source || before == originals.end())
      continue;
    // Through a macro or a type, even a function whose text is the same may have changed.
    const bool is_edited = after.body().text() != before->second.body().text();
    const auto known =
        is_found_by_search && is_edited ? std::optional(before->second) : std::nullopt;
    const auto old_flaws = flaws_of(before->second, known);
    const auto new_flaws = flaws_of(after, known);
    // An old flaw reads otherwise once its line is edited, so there must be more of them too.
    if (new_flaws.size() <= old_flaws.size()) continue;
    for (const auto& [sentence, offset] : new_flaws) {
      if (new_flaws.count(sentence) > old_flaws.count(sentence))
        return {finding_at(file->place_of(offset), "senseless-code", Finding::doubts, sentence,
                           "Look for the cause that this hides, and mend that instead.")};
    }
  }
  return is_found_by_search ? find_frozen_variables(files, original, patched) : Findings();
}

}  // namespace aprkit::detail
