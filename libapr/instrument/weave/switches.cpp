#include "instrument/weave/switches.hpp"

#include <algorithm>

#include <llvm/ADT/StringExtras.h>

#include <aprkit/nodes.hpp>

#include "source/edit/render.hpp"
#include "source/syntax/shape.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

std::string_view text_of(const NodeRecord& node) { return Node(node).text(); }

bool is_self_contained(const Shape& shape) {
  return !shape.declares && !shape.has_label && !shape.has_outer_case &&
         !shape.has_lasting_directive;
}

/// Whether skipping the statement at run time is the same as deleting its text.
bool can_be_bypassed(const NodeRecord& site) {
  if (site.kind == NodeKind::declaration || (site.has_side_entry && site.parent != nullptr)) {
    return false;
  }
  const auto tokens = site.function->file->tokens.within(site.range.begin, site.range.end);
  return std::ranges::none_of(tokens, [](const Token& token) {
    const std::string_view name = token.directive_name();
    return name == "define" || name == "undef" || name == "include";
  });
}

std::optional<Switch> direct_switch(const Edit& edit) {
  const auto node = edit.site();
  if (!node || node->record().parent == nullptr) return std::nullopt;
  const NodeRecord& site = node->record();
  const auto shape = shape_of(edit.text());
  if (!shape || !is_self_contained(*shape)) return std::nullopt;
  if (edit.kind() == Edit::Kind::insert_before)
    return Switch{&site, Switch::Place::before, edit.text()};
  if (edit.kind() == Edit::Kind::insert_after)
    return Switch{&site, Switch::Place::after, edit.text()};
  if (!can_be_bypassed(site)) return std::nullopt;
  return Switch{&site, Switch::Place::instead, edit.text()};
}

/// Whether `text` can stand for `site` without changing how the code around it reads.
bool can_stand_for(std::string_view text, const NodeRecord& site) {
  const auto shape = shape_of(text);
  if (!shape || !can_be_bypassed(site)) return false;
  if (site.parent == nullptr) {
    return shape->statements == 1 && !shape->has_lasting_directive && !shape->has_outer_case &&
           text.starts_with('{');
  }
  if (!is_self_contained(*shape)) return false;
  if (stands_in_block(site)) return shape->statements > 0 || !is_label(site.parent->kind);
  const auto original = shape_of(text_of(site));
  return shape->statements == 1 && original && shape->takes_else == original->takes_else;
}

/// Whether the edit changes the inside of `site`, as opposed to the statement as a whole.
bool lies_inside(const Edit& edit, const NodeRecord& site) {
  if (&edit.file().record() != site.function->file) return false;
  const auto own = edit.site();
  if (!own) return site.range.contains(edit.range());
  return &own->record() != &site && Node(site).contains(*own);
}

const NodeRecord* innermost_site_around(const Edit& edit) {
  if (const auto own = edit.site()) return enclosing_site(own->record().parent);
  const NodeRecord* innermost = nullptr;
  for (const auto& function : edit.file().record().functions) {
    if (!function->body().range.contains(edit.range())) continue;
    for (const NodeRecord& node : function->nodes) {
      if (node.site != no_site && node.range.contains(edit.range())) innermost = &node;
    }
  }
  return innermost;
}

/// A splice at a statement's edge may join its neighbour's tokens, or another edit's text.
bool touches_edge(std::span<const Edit> edits, const NodeRecord& site) {
  return std::ranges::any_of(edits, [&](const Edit& edit) {
    if (&edit.file().record() != site.function->file) return false;
    const auto [begin, end] = edit.range();
    if (const auto own = edit.site()) {
      const bool inserts =
          edit.kind() == Edit::Kind::insert_before || edit.kind() == Edit::Kind::insert_after;
      return &own->record() == &site && !inserts;
    }
    if (begin == end) return begin == site.range.begin || begin == site.range.end;
    return begin < site.range.end && end > site.range.begin && !site.range.contains(edit.range());
  });
}

bool has_outer_comma(const std::string& text) {
  int depth = 0;
  return std::ranges::any_of(tokenize(text).list, [&](const Token& token) {
    depth += static_cast<int>(token == "(" || token == "[") -
             static_cast<int>(token == ")" || token == "]");
    return depth == 0 && token == ",";
  });
}

bool is_expression(const std::string& text) {
  const auto shape = shape_of(text + ";");
  return shape && shape->statements == 1 && is_self_contained(*shape) &&
         !tokenize(text).list.empty() && text.find('#') == std::string::npos;
}

/// That of a declaration of one scalar, if it is an expression that is evaluated on the spot.
const NodeRecord* initializer_of(const NodeRecord& declaration) {
  const SymbolRecord* symbol =
      declaration.symbols.size() == 1 ? declaration.symbols.front() : nullptr;
  if (symbol == nullptr || symbol->is_static || !symbol->type->scalar ||
      symbol->initializer == nullptr || symbol->initializer->spelling != Spelling::direct ||
      symbol->initializer->range == declaration.range)
    return nullptr;
  const std::string_view before =
      text_of(declaration).substr(0, symbol->initializer->range.begin - declaration.range.begin);
  const bool is_named_constant = symbol->type->is_const &&
                                 symbol->type->kind == TypeKind::integer &&
                                 constant_value(Node(*symbol->initializer));
  const bool is_plain = !text_of(*symbol->initializer).starts_with('{') &&
                        trim_end(before).ends_with('=') &&
                        before.find("auto") == std::string_view::npos &&
                        before.find("constexpr") == std::string_view::npos && !is_named_constant;
  return is_plain ? symbol->initializer : nullptr;
}

/// Spares a copy of the whole statement, body and all, for each change to its header.
std::optional<Switch> header_switch(const Edit& edit, std::span<const Edit> edits) {
  const NodeRecord* site = edit.site() ? nullptr : innermost_site_around(edit);
  if (site == nullptr) return std::nullopt;
  for (const auto place :
       {Switch::Place::initializer, Switch::Place::condition, Switch::Place::increment}) {
    const NodeRecord* part = header_part(*site, place);
    if (part == nullptr || !part->range.contains(edit.range())) continue;
    std::vector<Edit> inside;
    std::ranges::copy_if(edits, std::back_inserter(inside), [&](const Edit& other) {
      return other.file() == edit.file() && part->range.contains(other.range());
    });
    std::string text = render_within(inside, part->range);
    // After a comma, a declaration goes on to its next name.
    if (site->kind == NodeKind::declaration && has_outer_comma(text)) continue;
    if (is_expression(text)) return Switch{site, place, std::move(text)};
  }
  return std::nullopt;
}

/// Whether the edit may make an array on the stack very large. A function's frame has room for the
/// locals of all its switches, so that would overflow the stack under every other candidate too.
bool may_overflow_stack(const Edit& edit) {
  constexpr double most_bytes = 1 << 20;
  const NodeRecord* site = edit.site() ? nullptr : innermost_site_around(edit);
  if (site == nullptr || site->kind != NodeKind::declaration) return false;
  const std::string_view text = edit.file().text();
  const std::string_view before =
      text.substr(site->range.begin, edit.range().begin - site->range.begin);
  const bool is_in_brackets = std::ranges::count(before, '[') > std::ranges::count(before, ']');
  double old_count = 0;
  double new_count = 0;
  // Another type at most doubles it, and a name may stand for any number.
  double growth = is_in_brackets ? 1000 : 2;
  if (is_in_brackets &&
      llvm::to_float(llvm::StringRef(text.substr(edit.range().begin, edit.range().size())),
                     old_count) &&
      llvm::to_float(edit.text(), new_count))
    growth = new_count / std::max(old_count, 1.0);
  return growth > 1 && std::ranges::any_of(site->symbols, [&](const SymbolRecord* symbol) {
           return !symbol->is_static && symbol->type->kind == TypeKind::array &&
                  growth * static_cast<double>(symbol->type->size) > most_bytes;
         });
}

/// The smallest statement around `edit` that can be switched for its edited self.
std::optional<Switch> enclosing_switch(const Edit& edit, std::span<const Edit> edits) {
  for (const NodeRecord* site = innermost_site_around(edit); site != nullptr;
       site = enclosing_site(site->parent)) {
    if (touches_edge(edits, *site)) continue;
    std::vector<Edit> inside;
    std::ranges::copy_if(edits, std::back_inserter(inside),
                         [&](const Edit& other) { return lies_inside(other, *site); });
    std::string text = render_within(inside, site->range);
    if (can_stand_for(text, *site)) return Switch{site, Switch::Place::instead, std::move(text)};
  }
  return std::nullopt;
}

}  // namespace

const NodeRecord* header_part(const NodeRecord& site, Switch::Place place) {
  if (site.kind == NodeKind::declaration)
    return place == Switch::Place::initializer ? initializer_of(site) : nullptr;
  // Control that jumps into a loop reaches its header without passing the site's probe.
  if ((site.kind != NodeKind::if_statement && !is_loop(site.kind)) || site.has_side_entry)
    return nullptr;
  Role role = Role::condition;
  if (place == Switch::Place::initializer) role = Role::initializer;
  if (place == Switch::Place::increment) role = Role::increment;
  const auto part = std::ranges::find(site.children, role, &NodeRecord::role);
  const bool is_plain = part != site.children.end() && (*part)->spelling == Spelling::direct &&
                        !is_statement((*part)->kind);
  return is_plain ? *part : nullptr;
}

SiteId Switch::gate() const {
  // Control that enters in the middle passes the statement's end but not its probe.
  return place == Place::after && site->has_side_entry ? site->function->body().site : site->site;
}

std::optional<std::vector<Switch>> plan_switches(std::span<const Edit> edits) {
  std::vector<Switch> switches;
  std::vector<const NodeRecord*> copied;
  if (std::ranges::any_of(edits, may_overflow_stack)) return std::nullopt;
  for (const Edit& edit : edits) {
    if (auto direct = direct_switch(edit)) {
      switches.push_back(std::move(*direct));
    } else if (auto header = header_switch(edit, edits)) {
      if (std::ranges::find(switches, *header) == switches.end())
        switches.push_back(std::move(*header));
    } else if (auto enclosing = enclosing_switch(edit, edits)) {
      if (std::ranges::find(copied, enclosing->site) != copied.end()) continue;
      copied.push_back(enclosing->site);
      switches.push_back(std::move(*enclosing));
    } else {
      return std::nullopt;
    }
  }
  // A copy already has the edits inside it.
  std::erase_if(switches, [&](const Switch& inner) {
    return std::ranges::any_of(copied, [&](const NodeRecord* outer) {
      return outer != inner.site && Node(*outer).contains(Node(*inner.site));
    });
  });
  if (std::ranges::any_of(switches, [](const Switch& each) { return each.gate() == no_site; })) {
    return std::nullopt;
  }
  return switches;
}

}  // namespace aprkit::detail
