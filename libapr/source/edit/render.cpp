#include "source/edit/render.hpp"

#include <algorithm>
#include <map>

#include "source/edit/layout.hpp"
#include "source/edit/splice.hpp"
#include "source/syntax/shape.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

using Texts = std::vector<std::string_view>;

/// All the statement edits at one site.
struct SiteChange {
  Texts before;
  /// Set if the statement goes: what stands in its place, which may be nothing.
  std::optional<Texts> instead;
  Texts after;

  /// For a statement that goes, everything that takes its place.
  [[nodiscard]] Texts all() const {
    Texts texts = before;
    if (instead) texts.insert(texts.end(), instead->begin(), instead->end());
    texts.insert(texts.end(), after.begin(), after.end());
    return texts;
  }
};

using SiteChanges = std::map<const NodeRecord*, SiteChange>;

/// Groups the statement edits, and passes splices on as they are.
SiteChanges group_by_site(std::span<const Edit> edits, std::vector<Splice>& splices) {
  SiteChanges changes;
  for (const Edit& edit : edits) {
    const auto site = edit.site();
    if (!site) {
      splices.push_back({edit.range(), edit.text()});
      continue;
    }
    SiteChange& change = changes[&site->record()];
    if (edit.kind() == Edit::Kind::insert_before) change.before.emplace_back(edit.text());
    if (edit.kind() == Edit::Kind::insert_after) change.after.emplace_back(edit.text());
    if (edit.kind() == Edit::Kind::remove) change.instead.emplace();
    if (edit.kind() == Edit::Kind::replace) change.instead = Texts{edit.text()};
  }
  return changes;
}

std::string join(const Texts& texts, std::string_view separator) {
  std::string result;
  for (const std::string_view text : texts) {
    if (!result.empty()) result += separator;
    result += text;
    // What follows must not end up in a `//` comment.
    if (separator != "\n" && tokenize(text).ends_open) result += '\n';
  }
  return result;
}

std::vector<Splice> plain_splices(std::span<const Edit> edits) {
  std::vector<Splice> splices;
  for (const auto& [site, change] : group_by_site(edits, splices)) {
    const auto [begin, end] = site->range;
    const bool braces = !stands_in_block(*site);
    splices.push_back(
        {{begin, begin}, (braces ? "{" : "") + join(change.before, " ") + " ", opening(*site)});
    if (change.instead) splices.push_back({site->range, join(*change.instead, " ") + ";"});
    splices.push_back(
        {{end, end}, " " + join(change.after, " ") + (braces ? "}" : ""), closing(*site)});
  }
  return splices;
}

/// Turns the changes to one file's statements into splices that read as a person's.
class TidyRenderer {
public:
  TidyRenderer(const FileRecord& file, std::span<const Edit> edits)
      : file_(file), layout_(file), changes_(group_by_site(edits, splices_)) {}

  std::vector<Splice> run() {
    for (const auto& [site, change] : changes_) {
      if (stands_in_block(*site)) {
        edit_in_list(*site, change);
      } else {
        edit_branch(*site, change);
      }
    }
    return std::move(splices_);
  }

private:
  [[nodiscard]] std::string new_line(std::size_t offset, std::string_view margin) const {
    return std::string(layout_.line_break(offset)).append(margin);
  }

  /// The statements on lines of their own if `site` is, and else side by side.
  [[nodiscard]] std::string lay_out(const Texts& texts, const NodeRecord& site) const {
    const std::size_t begin = site.range.begin;
    std::string text = join(texts, layout_.starts_line(begin) ? "\n" : " ");
    if (tokenize(text).ends_open && !layout_.end_of_line_after(site.range.end)) text += '\n';
    return layout_.indent(text, layout_.margin(begin), begin);
  }

  /// A comment after a statement stays with it.
  [[nodiscard]] std::size_t place_after(const NodeRecord& site) const {
    return layout_.end_of_line_after(site.range.end).value_or(site.range.end);
  }

  [[nodiscard]] std::string separator_after(const NodeRecord& site) const {
    const std::size_t begin = site.range.begin;
    const bool has_comment = place_after(site) != site.range.end;
    const bool has_own_lines =
        layout_.starts_line(begin) && layout_.end_of_line_after(site.range.end);
    return has_own_lines || has_comment ? new_line(begin, layout_.margin(begin)) : " ";
  }

  void insert_after(const NodeRecord& site, std::string text) {
    const std::size_t place = place_after(site);
    splices_.push_back({{place, place}, std::move(text), closing(site)});
  }

  void edit_in_list(const NodeRecord& site, const SiteChange& change) {
    const std::size_t begin = site.range.begin;
    if (change.instead) {
      if (const Texts texts = change.all(); !texts.empty()) {
        splices_.push_back({site.range, lay_out(texts, site)});
      } else if (is_label(site.parent->kind) && !next_statement_takes_label(site)) {
        splices_.push_back({site.range, ";"});
      } else {
        splices_.push_back({layout_.with_surrounding_space(site.range), ""});
      }
      return;
    }
    if (!change.before.empty()) {
      const std::string separator =
          layout_.starts_line(begin) ? new_line(begin, layout_.margin(begin)) : " ";
      splices_.push_back({{begin, begin}, lay_out(change.before, site) + separator, opening(site)});
    }
    if (!change.after.empty()) {
      insert_after(site, separator_after(site) + lay_out(change.after, site));
    }
  }

  /// A label needs a statement after it, and before C23 a declaration will not do.
  [[nodiscard]] bool next_statement_takes_label(const NodeRecord& site) const {
    const NodeRecord* item = &site;
    while (is_label(item->parent->kind)) item = item->parent;
    const auto& siblings = item->parent->children;
    const auto next = std::next(std::ranges::find(siblings, item));
    return next != siblings.end() && (*next)->kind != NodeKind::declaration &&
           !changes_.contains(*next);
  }

  [[nodiscard]] const Token* else_after(const NodeRecord& site) const {
    const Token* next = file_.tokens.from(site.range.end);
    return next != nullptr && *next == "else" ? next : nullptr;
  }

  /// Edits the body of a branch or loop, which has room for exactly one statement.
  void edit_branch(const NodeRecord& site, const SiteChange& change) {
    const Texts texts = change.all();
    const Token* previous = file_.tokens.before(site.range.begin);
    if (change.instead && texts.empty()) {
      const bool drops_else =
          site.role == Role::else_branch && *previous == "else" && else_after(site) == nullptr;
      if (drops_else) {
        splices_.push_back({layout_.with_surrounding_space({previous->begin, site.range.end}), ""});
      } else {
        splices_.push_back({site.range, "{}"});
      }
    } else if (change.instead && texts.size() == 1 && fits_unbraced(texts.front(), site)) {
      splices_.push_back({site.range, lay_out(texts, site)});
    } else {
      add_braces(site, *previous);
      edit_in_list(site, change);
    }
  }

  [[nodiscard]] bool fits_unbraced(std::string_view text, const NodeRecord& site) const {
    const auto shape = shape_of(text);
    if (!shape || shape->statements != 1 || shape->declares) return false;
    if (site.parent == nullptr) return text.starts_with('{');
    return !shape->takes_else || else_after(site) == nullptr;
  }

  void add_braces(const NodeRecord& site, const Token& previous) {
    const std::size_t begin = site.range.begin;
    const std::size_t place = place_after(site);
    std::string margin(layout_.margin(previous.begin));
    if (site.parent != nullptr && site.role != Role::else_branch) {
      margin = layout_.margin(site.parent->range.begin);
    }
    // The closing brace follows whatever else is inserted after the site.
    const auto close = [&](std::size_t end, std::string text) {
      splices_.push_back({{place, place}, std::move(text), closing(site) + 1});
      if (end > place) splices_.push_back({{place, end}, ""});
    };
    if (!layout_.starts_line(begin) || previous.kind == Token::Kind::directive) {
      splices_.push_back({{begin, begin}, "{ ", opening(site) - 1});
      close(place, (place == site.range.end ? " " : new_line(begin, margin)) + "}");
    } else if (const auto offset = layout_.own_line_brace_offset()) {
      const std::size_t line = begin - layout_.margin(begin).size();
      margin += *offset;
      splices_.push_back({{line, line}, margin + "{" + new_line(begin, ""), opening(site) - 1});
      close(place, new_line(begin, margin) + "}");
    } else {
      splices_.push_back({{previous.end(), previous.end()}, " {", opening(site) - 1});
      const Token* next = cuddled_else(site, place);
      close(next != nullptr ? next->begin : place,
            new_line(begin, margin) + (next != nullptr ? "} " : "}"));
    }
  }

  /// The `else` of the site's own `if`, where it should move up to the new `}`.
  [[nodiscard]] const Token* cuddled_else(const NodeRecord& site, std::size_t place) const {
    const Token* next = else_after(site);
    if (next == nullptr || site.parent == nullptr || site.parent->kind != NodeKind::if_statement ||
        site.role != Role::body || changes_.contains(site.parent->children.back())) {
      return nullptr;
    }
    const std::string_view gap = std::string_view(file_.text).substr(place, next->begin - place);
    return trim(gap).empty() && layout_.cuddles_else() ? next : nullptr;
  }

  const FileRecord& file_;
  Layout layout_;
  std::vector<Splice> splices_;
  SiteChanges changes_;
};

std::map<std::string, std::vector<Edit>> group_by_file(std::span<const Edit> edits) {
  std::map<std::string, std::vector<Edit>> files;
  for (const Edit& edit : edits) files[edit.file().path()].push_back(edit);
  return files;
}

bool discards(const Edit& edit, const Edit& other) {
  const auto site = edit.site();
  const auto other_site = other.site();
  const bool removes = edit.kind() == Edit::Kind::remove || edit.kind() == Edit::Kind::replace;
  return removes && site && other_site && site != other_site && site->contains(*other_site);
}

}  // namespace

bool edits_are_compatible(std::span<const Edit> edits) {
  if (edits.size() < 2) return true;
  for (const Edit& edit : edits) {
    if (std::ranges::any_of(edits, [&](const Edit& other) { return discards(edit, other); })) {
      return false;
    }
  }
  for (const auto& [path, own] : group_by_file(edits)) {
    std::vector<Splice> claims;
    for (const Edit& edit : own) {
      ByteRange range = edit.range();
      if (edit.kind() == Edit::Kind::insert_before) range.end = range.begin;
      if (edit.kind() == Edit::Kind::insert_after) range.begin = range.end;
      claims.push_back({range, ""});
    }
    std::vector<Splice> splices = plain_splices(own);
    if (!sort_splices(claims) || !sort_splices(splices)) return false;
  }
  return true;
}

std::optional<std::vector<FileChange>> render(std::span<const Edit> edits) {
  if (!edits_are_compatible(edits)) return std::nullopt;
  std::vector<FileChange> changes;
  for (const auto& [path, own] : group_by_file(edits)) {
    const FileRecord& file = own.front().file().record();
    const ByteRange whole{0, file.text.size()};
    std::vector<Splice> splices = TidyRenderer(file, own).run();
    // Neighbouring edits can claim the same white space; the patch is then right but less tidy.
    std::string text = sort_splices(splices) ? apply_splices(file.text, whole, splices)
                                             : render_within(own, whole);
    if (text != file.text) changes.push_back({path, file.text, std::move(text)});
  }
  return changes;
}

std::string render_within(std::span<const Edit> edits, ByteRange range) {
  std::vector<Splice> splices = plain_splices(edits);
  sort_splices(splices);
  return apply_splices(edits.front().file().text(), range, splices);
}

Digest digest_of_changes(std::span<const FileChange> changes) {
  std::string text;
  for (const FileChange& change : changes)
    text.append(change.path).append(1, '\0').append(change.after);
  return digest_of(text);
}

std::size_t count_edits(std::span<const Edit> edits) {
  const std::size_t count = std::ranges::count_if(edits, [](const Edit& edit) {
    return edit.range().size() > 0 || (edit.text() != "(" && edit.text() != ")");
  });
  return count > 0 ? count : edits.size();
}

Overlay overlay_of(std::span<const FileChange> changes) {
  Overlay overlay;
  for (const FileChange& change : changes) overlay[change.path] = change.after;
  return overlay;
}

}  // namespace aprkit::detail
