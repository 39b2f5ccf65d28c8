#include "instrument/weave/weaver.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "instrument/weave/call_hook.hpp"
#include "instrument/weave/prologue.hpp"
#include "source/edit/splice.hpp"
#include "source/syntax/shape.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

/// Every endless run passes one of these again and again.
bool counts_step(const NodeRecord& site) {
  return site.parent == nullptr || is_loop(site.parent->kind) ||
         site.parent->kind == NodeKind::label;
}

/// A function's copy must not share labels with the original.
std::string local_labels(const Switch& what) {
  std::string declarations;
  if (const auto shape = what.copies_function() ? shape_of(what.text) : std::nullopt) {
    for (const std::string& label : shape->labels) declarations += "__label__ " + label + ";";
  }
  return declarations;
}

/// Null unless the site is an `if` whose condition can be wrapped. A constant one must stay so,
/// since the code that it turns off may not link.
const NodeRecord* watchable_condition(const NodeRecord& site) {
  const NodeRecord* condition =
      site.kind == NodeKind::if_statement ? header_part(site, Switch::Place::condition) : nullptr;
  const bool varies = condition != nullptr &&
                      std::ranges::any_of(Node(*condition).subtree(),
                                          [](Node part) { return part.symbol().has_value(); });
  return varies ? condition : nullptr;
}

/// Code that runs as a function ends would keep it from making a tail call that it insists on.
bool insists_on_tail_calls(const NodeRecord& body) {
  const std::string_view text = Node(body).text();
  return text.find("musttail") != std::string_view::npos ||
         text.find("MUSTTAIL") != std::string_view::npos;
}

/// A program that has its tests built in is test code, as far as its `main` goes.
bool starts_own_tests(const NodeRecord& body) {
  return body.function->name == "main" && std::ranges::any_of(Node(body).subtree(), [](Node part) {
           const auto symbol = part.symbol();
           return symbol && symbol->kind() == SymbolKind::function &&
                  (symbol->name().starts_with("test") ||
                   symbol->name().find("_test") != std::string::npos);
         });
}

/// A site `S` becomes:
///
///     if (AT(site)) { if (ON(1)) { before }  if (ON(2)) { instead; goto past; } }
///     S
///     past: if (AT(site)) { if (ON(3)) { after } }
///
/// `S` gets no block of its own, which would end the life of its compound literals. There is no
/// `switch` or loop around the new text, which would catch its `break`.
class Weaver {
public:
  Weaver(const FileRecord& file, std::span<const WovenSwitch> switches)
      : file_(file), switches_(switches) {
    for (std::size_t i = 0; i < switches.size(); ++i) by_site_[switches[i].what->site].push_back(i);
    result_.switch_ranges.resize(switches.size());
    result_.group_flags.resize(switches.size());
  }

  WovenFile run(std::string_view control_path, const MoreProbes& more) {
    following_ = more.following;
    has_hooks_ = more.has_hooks;
    std::vector<Insertion> insertions;
    for (const Splice& probe : more.insertions)
      insertions.push_back({probe.range.begin, probe.order, [&] { write(probe.text); }});
    for (const auto& function : file_.functions) {
      for (const NodeRecord& node : function->nodes) {
        if (node.site == no_site) continue;
        insertions.push_back({node.range.begin, opening(node), [&] { open(node); }});
        insertions.push_back({node.range.end, closing(node), [&] { close(node); }});
        for (const auto place :
             {Switch::Place::initializer, Switch::Place::condition, Switch::Place::increment}) {
          add_header_switches(node, place, insertions);
        }
        if (following_ == Following::branches) add_branch_probe(node, insertions);
      }
      for (const UnsetLocal& local : function->unset_locals) {
        insertions.push_back(
            {local.offset, 0, [&] {
               write(fmt::format(" APRKIT_UNSET({}, {})", local.symbol->name, local.offset));
             }});
      }
    }
    std::ranges::stable_sort(insertions, {}, [](const Insertion& insertion) {
      return std::pair(insertion.offset, insertion.order);
    });

    const auto calls = [&](std::string_view name) {
      return std::ranges::any_of(switches_, [&](const WovenSwitch& each) {
        return each.what->text.find(name) != std::string::npos;
      });
    };
    write(prologue(file_, control_path,
                   {calls("aprkit_hole_"), calls("aprkit_open("), more.runtime,
                    following_ != Following::nothing, has_hooks_}));
    const std::string_view text = file_.text;
    std::size_t copied = text.size() - without_byte_order_mark(text).size();
    for (const Insertion& insertion : insertions) {
      write(text.substr(copied, insertion.offset - copied));
      copied = insertion.offset;
      insertion.write();
      if (std::exchange(lines_shifted_, false))
        write_line_number(SourceFile(file_).line_at(copied));
    }
    write(text.substr(copied));
    write("\n\n#endif\n");
    return std::move(result_);
  }

private:
  struct Insertion {
    std::size_t offset;
    int order;
    std::function<void()> write;
  };

  void write(std::string_view text) { result_.text += text; }

  void write_line_number(std::size_t line) { write(fmt::format("\n#line {}\n", line)); }

  [[nodiscard]] std::vector<std::size_t> switches_at(const NodeRecord& site,
                                                     Switch::Place place) const {
    std::vector<std::size_t> found;
    if (const auto all = by_site_.find(&site); all != by_site_.end()) found = all->second;
    std::erase_if(found, [&](std::size_t i) { return switches_[i].what->place != place; });
    return found;
  }

  /// About as many groups as each has members. A group's flag is its first member's second.
  std::vector<std::vector<std::size_t>> groups_at(const NodeRecord& site, Switch::Place place) {
    const std::vector<std::size_t> all = switches_at(site, place);
    const auto size =
        static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(all.size()))));
    std::vector<std::vector<std::size_t>> groups;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (i % size == 0) groups.emplace_back();
      groups.back().push_back(all[i]);
      result_.group_flags[all[i]] = switches_[groups.back().front()].flag + 1;
    }
    return groups;
  }

  /// Writes `code` as the switch's own, to be counted from the line at `offset`.
  void write_switch(std::size_t index, std::size_t offset, const std::string& code) {
    write_line_number(switches_[index].first_line.value_or(SourceFile(file_).line_at(offset)));
    result_.switch_ranges[index] = {result_.text.size(), result_.text.size() + code.size()};
    write(code);
    lines_shifted_ = true;
  }

  void write_switches(const NodeRecord& site, Switch::Place place, std::string_view ending) {
    for (const std::vector<std::size_t>& group : groups_at(site, place)) {
      write(fmt::format("if (APRKIT_ON({})) {{", result_.group_flags[group.front()]));
      for (const std::size_t index : group) {
        const Switch& what = *switches_[index].what;
        write_switch(index, place == Switch::Place::after ? site.range.end : site.range.begin,
                     fmt::format("if (APRKIT_ON({})) {{{}{}{}}}", switches_[index].flag,
                                 local_labels(what), with_steps(what.text), ending));
      }
      write("}");
    }
  }

  /// A condition `c` becomes `(AT(site) && any is on ? ON(1) && (c1) || ON(2) && (c2) : !!(c))`.
  /// The other parts of a `for` have no value, so each is followed by `, 0`.
  void add_header_switches(const NodeRecord& site, Switch::Place place,
                           std::vector<Insertion>& insertions) {
    const auto groups = groups_at(site, place);
    if (groups.empty()) return;
    const ByteRange range = header_part(site, place)->range;
    if (site.kind == NodeKind::declaration) {
      insertions.push_back(
          {range.begin, 0, [=, this, &site] { open_initializer(site, groups, range.begin); }});
      insertions.push_back({range.end, 0, [this] { write("))"); }});
      return;
    }
    const std::string_view value = place == Switch::Place::condition ? "" : ", 0";
    const auto open_part = [=, this, &site] {
      write(fmt::format("(APRKIT_AT({}) && (0", site.site));
      for (const auto& group : groups)
        write(fmt::format(" || APRKIT_ON({})", result_.group_flags[group.front()]));
      write(") ? 0");
      for (const auto& group : groups) {
        write(fmt::format(" || APRKIT_ON({}) && (0", result_.group_flags[group.front()]));
        for (const std::size_t index : group) {
          write_switch(index, range.begin,
                       fmt::format(" || APRKIT_ON({}) && (({}){})", switches_[index].flag,
                                   with_steps(switches_[index].what->text), value));
        }
        write(")");
      }
      write(" : !!((");
    };
    insertions.push_back({range.begin, 0, open_part});
    insertions.push_back({range.end, 0, [this, value] { write(fmt::format("){}))", value)); }});
  }

  /// `T x = e` becomes `T x = (AT(site) && ON(1) ? (T)(e1) : (T)(e))`.
  void open_initializer(const NodeRecord& site, const std::vector<std::vector<std::size_t>>& groups,
                        std::size_t offset) {
    const std::string cast = fmt::format("(__typeof__({}))", site.symbols.front()->name);
    write("(");
    for (const auto& group : groups) {
      write(fmt::format("APRKIT_AT({}) && APRKIT_ON({}) ? (", site.site,
                        result_.group_flags[group.front()]));
      for (const std::size_t index : group)
        write_switch(index, offset,
                     fmt::format("APRKIT_ON({}) ? {}({}) : ", switches_[index].flag, cast,
                                 with_steps(switches_[index].what->text)));
      write(cast + "0) : ");
    }
    write(cast + "(");
  }

  void add_branch_probe(const NodeRecord& site, std::vector<Insertion>& insertions) {
    const NodeRecord* condition = watchable_condition(site);
    if (condition == nullptr) return;
    insertions.push_back({condition->range.begin, 0, [this, &site] {
                            write(fmt::format(" aprkit_calls_branch({}, !!(", site.site));
                          }});
    insertions.push_back({condition->range.end, 0, [this] { write("))"); }});
  }

  void open(const NodeRecord& site) {
    write(stands_in_block(site) ? " " : "{");
    if (site.parent == nullptr && !insists_on_tail_calls(site) && !starts_own_tests(site)) {
      if (following_ >= Following::calls) write(fmt::format("APRKIT_CALLS_ENTER({})", site.site));
      if (has_hooks_) write(call_hook(*site.function));
    }
    if (counts_step(site)) write("APRKIT_STEP;");
    if (following_ >= Following::slices) {
      write(fmt::format("APRKIT_CALLS_VISIT({})", site.site));
      return;
    }
    write(fmt::format("if (APRKIT_AT({})) {{", site.site));
    write_switches(site, Switch::Place::before, "");
    write_switches(site, Switch::Place::instead, fmt::format(" goto aprkit_past_{};", site.site));
    write("}");
  }

  void close(const NodeRecord& site) {
    if (!switches_at(site, Switch::Place::instead).empty()) {
      write(fmt::format("aprkit_past_{}:;", site.site));
    }
    if (!switches_at(site, Switch::Place::after).empty()) {
      write(fmt::format("if (APRKIT_AT({})) {{", site.site));
      write_switches(site, Switch::Place::after, "");
      write("}");
    }
    if (!stands_in_block(site)) write("}");
  }

  const FileRecord& file_;
  std::span<const WovenSwitch> switches_;
  std::map<const NodeRecord*, std::vector<std::size_t>> by_site_;
  Following following_ = Following::nothing;
  bool has_hooks_ = false;
  WovenFile result_;
  bool lines_shifted_ = false;
};

/// The token after the first `;` directly inside the parentheses that open at `index`.
const Token* for_condition(std::span<const Token> tokens, std::size_t index) {
  for (int depth = 0; index + 1 < tokens.size(); ++index) {
    if (tokens[index] == "(") ++depth;
    if (tokens[index] == ")" && --depth == 0) break;
    if (tokens[index] == ";" && depth == 1) return &tokens[index + 1];
  }
  return nullptr;
}

}  // namespace

WovenFile weave(const FileRecord& file, std::span<const WovenSwitch> switches,
                std::string_view control_path, const MoreProbes& more) {
  return Weaver(file, switches).run(control_path, more);
}

std::string with_steps(std::string_view statements) {
  const std::vector<Token> tokens = tokenize(statements).list;
  std::vector<Splice> splices;
  const auto insert = [&](const Token& next, const char* text) {
    splices.push_back({{next.begin, next.begin}, text});
  };
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    if (tokens[i] == "goto") insert(tokens[i], "if (APRKIT_STEP) {} else ");
    if (tokens[i + 1] != "(") continue;
    if (tokens[i] == "while" && tokens[i + 2] != ")") insert(tokens[i + 2], "APRKIT_STEP, ");
    if (const Token* condition = tokens[i] == "for" ? for_condition(tokens, i + 1) : nullptr) {
      insert(*condition, *condition == ";" ? " APRKIT_STEP, 1" : " APRKIT_STEP, ");
    }
  }
  sort_splices(splices);
  return apply_splices(statements, {0, statements.size()}, splices);
}

}  // namespace aprkit::detail
