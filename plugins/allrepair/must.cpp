#include "must.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace aprkit::allrepair {
namespace {

/// Gives each statement a choice that, unless it is 0, makes its expressions anything at all. So no
/// copy or constant is folded away, and a store that missed a read could still hit it.
class Blurrer {
public:
  Blurrer(const LocalizeContext& context, Variants& variants)
      : context_(context), variants_(variants) {}

  void add(Node site) {
    choice_ = Variants::choice(variants_.choices++);
    if (site.kind() == NodeKind::declaration && site.text().starts_with("static")) return;
    visit_statement(site);
  }

private:
  [[nodiscard]] bool is_own(Node node) const {
    return node.spelling() == Spelling::direct && context_.may_edit(node.file(), node.range());
  }

  void visit_statement(Node statement) {
    for (const Node child : statement.children()) {
      if (child.is_statement()) {
        if (!child.is_site() && child.role() == Role::initializer) visit_statement(child);
      } else if (statement.kind() == NodeKind::expression_statement ||
                 (statement.kind() == NodeKind::for_loop && child.role() != Role::condition)) {
        if (is_own(child))
          variants_.weaves.push_back(
              {child.file(), child.range(), "(" + choice_ + " ? (void)0 : (void)(", "))"});
        visit(child, false);
      } else {
        visit(child, true);
      }
    }
  }

  void visit(Node node, bool blurs) {
    if (node.is_statement() || !is_own(node)) return;
    const bool is_list = node.kind() == NodeKind::other_expression && node.text().starts_with('{');
    if (blurs && !is_list && node.type().scalar()) {
      variants_.weaves.push_back(
          {node.file(), node.range(), "({ __auto_type __value = 1 ? (",
           fmt::format(") : 0; {0} ? (__typeof__(__value)){0} : __value; }})", choice_)});
    }
    const std::vector<Node> children = node.children();
    for (const Node child : children) {
      const bool is_number =
          child.type().kind() == TypeKind::integer || child.type().kind() == TypeKind::floating;
      const bool takes_numbers =
          node.kind() == NodeKind::call || node.kind() == NodeKind::subscript ||
          (node.kind() == NodeKind::binary && node.type().kind() == TypeKind::pointer);
      visit(child, is_list || (takes_numbers && is_number) ||
                       (node.kind() == NodeKind::assignment && child == children.back()));
    }
  }

  const LocalizeContext& context_;
  Variants& variants_;
  std::string choice_;
};

}  // namespace

Ranking must_set(const LocalizeContext& context) {
  const std::vector<Node> sites = context.program().sites();
  Variants variants;
  Blurrer blurrer(context, variants);
  for (const Node site : sites) blurrer.add(site);

  std::vector<Test> failing = context.tests();
  std::erase_if(failing, [](Test test) { return test.passes(); });
  std::ranges::stable_sort(failing, {}, [](Test test) { return test.input().size(); });
  std::string obstacle = "no test fails.";
  constexpr std::size_t most_tries = 3;
  for (const Test test : std::span(failing).first(std::min(most_tries, failing.size()))) {
    try {
      Ranking ranking;
      for (const std::size_t number : slice(context, variants, test))
        ranking.push_back({sites[number], 1});
      context.log(LogLevel::detail, "sliced the run of " + test.name());
      return ranking;
    } catch (const Error& error) {
      obstacle = error.what();
    }
  }
  throw Error(
      fmt::format("there is no must set: {}\nUse another localizer, such as ochiai.", obstacle));
}

}  // namespace aprkit::allrepair
