#include "instrument/drive/marks.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "runtime/driver/protocol.h"
#include "source/edit/changes.hpp"

namespace aprkit::detail {
namespace {

/// Each probe slows the code that it is in, which may be a program's innermost loop.
constexpr std::size_t most_near_marks = 32;
constexpr std::size_t most_near_comparisons = 16;

bool is_watchable_operand(const NodeRecord& node) {
  return node.spelling == Spelling::direct && node.type->scalar &&
         node.type->scalar != Scalar::pointer && node.type->scalar != Scalar::extended &&
         Node(node).text().find_first_of("#{") == std::string_view::npos;
}

/// One that the compiler must be able to work out is left alone.
bool is_watchable_comparison(const NodeRecord& node) {
  constexpr std::array operators{"==", "!=", "<", "<=", ">", ">="};
  if (node.kind != NodeKind::binary || std::ranges::count(operators, node.name) == 0 ||
      node.spelling != Spelling::direct || !node.operator_range ||
      !std::ranges::all_of(node.children, [](auto* each) { return is_watchable_operand(*each); }))
    return false;
  for (const NodeRecord* outer = node.parent; outer != nullptr; outer = outer->parent) {
    if (outer->constant || std::ranges::any_of(outer->symbols, &SymbolRecord::is_static))
      return false;
  }
  return std::ranges::any_of(Node(node).subtree(), [](Node part) {
    const auto parent = part.parent();
    return part.symbol() && !(parent && parent->constant());
  });
}

class MarkPlanner {
public:
  MarkPlanner(Marks& marks, std::span<const NodeRecord* const> changed) : marks_(marks) {
    for (const NodeRecord* site : changed) {
      if (marks.patched_sites.size() == aprkit_first_near_mark || !marked_.insert(site).second)
        continue;
      mark(*site, marks.patched_sites.size());
      marks.patched_sites.push_back(site);
      marks.functions.insert(site->function);
    }
  }

  void run() {
    for (const NodeRecord* site : marks_.patched_sites) mark_near(site->function->body());
    for (const NodeRecord* site : marks_.patched_sites) mark_branches(*site);
    std::size_t own = 0;
    std::multimap<std::size_t, const NodeRecord*> near;
    std::set<const FunctionRecord*> seen;
    for (const NodeRecord* site : marks_.patched_sites) {
      if (!seen.insert(site->function).second) continue;
      for (const NodeRecord& node : site->function->nodes) {
        if (!is_watchable_comparison(node)) continue;
        if (const std::size_t distance = distance_to_patch(node); distance > 0) {
          near.emplace(distance, &node);
        } else if (own < aprkit_first_near_comparison) {
          watch(node, own++);
        }
      }
    }
    std::size_t count = 0;
    for (const auto& [distance, node] : near) {
      if (count < most_near_comparisons) watch(*node, aprkit_first_near_comparison + count++);
    }
  }

private:
  void insert(const NodeRecord& node, std::size_t offset, std::string text, int order) {
    marks_.insertions[node.function->file].push_back({{offset, offset}, std::move(text), order});
  }

  void mark(const NodeRecord& site, std::size_t number) {
    insert(site, site.range.begin, fmt::format(" APRKIT_MARK({}) ", number), opening(site) + 1);
  }

  void mark_near(const NodeRecord& node) {
    if (node.site != no_site && near_marks_ < most_near_marks && marked_.insert(&node).second)
      mark(node, aprkit_first_near_mark + near_marks_++);
  }

  /// What runs after it tells which way it has gone.
  void mark_branches(const NodeRecord& site) {
    if (site.kind != NodeKind::block) {
      for (const NodeRecord* child : site.children) mark_near(*child);
    }
    if (site.parent == nullptr) return;
    const auto next = std::next(std::ranges::find(site.parent->children, &site));
    if (next != site.parent->children.end()) mark_near(**next);
  }

  void watch(const NodeRecord& comparison, std::size_t number) {
    for (std::size_t side = 0; side < 2; ++side) {
      const NodeRecord& operand = *comparison.children[side];
      insert(operand, operand.range.begin,
             fmt::format(" APRKIT_OPERAND({}, {}, ", (2 * number) + side,
                         operand.type->kind == TypeKind::floating ? "real" : "integer"),
             opening(operand) + 1);
      insert(operand, operand.range.end, ")", closing(operand) - 1);
    }
  }

  /// 0 within a changed statement, 1 in a condition that guards one, and else in bytes.
  [[nodiscard]] std::size_t distance_to_patch(const NodeRecord& node) const {
    const NodeRecord* own = enclosing_site(&node);
    std::size_t least = SIZE_MAX;
    for (const NodeRecord* site : marks_.patched_sites) {
      if (site->function != node.function || own == nullptr) continue;
      const std::size_t apart = std::max(site->range.begin, node.range.begin) -
                                std::min(site->range.begin, node.range.begin);
      if (own == site) return 0;
      least = std::min(least, own->range.contains(site->range) ? 1 : 2 + apart);
    }
    return least;
  }

  Marks& marks_;
  std::set<const NodeRecord*> marked_;
  std::size_t near_marks_ = 0;
};

/// The name that the declaration around a lexeme declares. Empty if that is a function.
std::string_view declared_name(std::span<const Lexeme> lexemes, std::size_t position) {
  int depth = 0;
  std::string_view word;
  std::string_view name;
  bool is_function = false;
  for (const Lexeme& lexeme : lexemes) {
    if (!lexeme.macro.empty()) continue;
    const bool ends_name = lexeme.text.find_first_of("[={;(") == 0;
    if (depth == 0 && ends_name && name.empty()) {
      name = word;
      is_function = lexeme.text == "(";
    }
    if (lexeme.kind == Lexeme::Kind::word) word = lexeme.text;
    depth += (lexeme.text == "{" ? 1 : 0) - (lexeme.text == "}" ? 1 : 0);
    if (depth != 0 || (lexeme.text != ";" && lexeme.text != "}")) continue;
    if (&lexeme >= &lexemes[position]) break;
    name = {};
  }
  return is_function ? std::string_view() : name;
}

std::set<std::string, std::less<>> changed_names(std::span<const FileChange> changes) {
  std::set<std::string, std::less<>> names;
  for (const FileChange& change : changes) {
    const LexemeDiff diff(change.before, change.after);
    for (const LexemeDiff::Change& each : diff.changes) {
      for (const auto lexemes : {diff.removed(each), diff.added(each)}) {
        for (const Lexeme& lexeme : lexemes) names.emplace(lexeme.macro);
      }
      const std::size_t first = each.lexemes.after.begin;
      if (first < diff.after.size() && diff.after[first].macro.empty())
        names.emplace(declared_name(diff.after, first));
    }
  }
  names.erase("");
  return names;
}

}  // namespace

Marks::Marks(std::span<const NodeRecord* const> changed) { MarkPlanner(*this, changed).run(); }

std::vector<const NodeRecord*> users_of_changed_names(std::span<const FileChange> changes,
                                                      std::span<const FileRecord* const> files) {
  auto names = changed_names(changes);
  std::vector<const NodeRecord*> users;
  for (const FileRecord* file : files) {
    for (const Lexeme& lexeme :
         names.empty() ? std::vector<Lexeme>() : SourceFile(*file).lexemes()) {
      if (!names.contains(lexeme.text)) continue;
      // A macro that uses one has changed with it.
      if (!lexeme.macro.empty()) names.emplace(lexeme.macro);
      if (const NodeRecord* site = innermost_site(*file, lexeme.range.begin)) users.push_back(site);
    }
  }
  return users;
}

}  // namespace aprkit::detail
