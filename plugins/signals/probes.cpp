// Code that always runs together has one counter, and is weighed afterwards.

#include <algorithm>

#include <fmt/format.h>

#include <aprkit/error.hpp>
#include <aprkit/instrument.hpp>
#include <aprkit/nodes.hpp>

#include "collectors.hpp"

namespace aprkit::signals {
namespace {

constexpr std::string_view runtime = R"(
__attribute__((weak, visibility("hidden"))) unsigned long aprkit_depth;
__attribute__((unused)) static int aprkit_go_down(unsigned long aprkit_word) {
  unsigned long* aprkit_words = APRKIT_WORDS;
  ++aprkit_depth;
  if (aprkit_words && aprkit_words[aprkit_word] < aprkit_depth) aprkit_words[aprkit_word] = aprkit_depth;
  return 0;
}
__attribute__((unused)) static void aprkit_come_up(aprkit_scalar_5* aprkit_level) { --aprkit_depth; }
__attribute__((unused)) static unsigned long aprkit_weigh(unsigned long aprkit_word, unsigned long aprkit_value) {
  if (aprkit_shared) APRKIT_WORDS[aprkit_word] += __builtin_popcountl(aprkit_value);
  return aprkit_value;
}
#define APRKIT_COUNT(word) (aprkit_shared && ++((aprkit_scalar_8*)(aprkit_shared + 1))[word])
)";

/// What one count in a word stands for.
struct Weight {
  std::string function;
  FunctionProfile each = {};
};

bool is_optional_part(Node node) {
  const auto parent = node.parent();
  if (!parent) return false;
  const bool is_lazy =
      parent->kind() == NodeKind::conditional ||
      (parent->kind() == NodeKind::binary && (parent->name() == "&&" || parent->name() == "||"));
  return is_lazy && parent->children().front() != node;
}

/// Whether a comma can stand before it without a change of meaning, as it cannot before a null
/// pointer's constant or a list of initialisers.
bool takes_comma(Node node) {
  const TypeKind type = node.type().kind();
  return node.spelling() == Spelling::direct && !without_parentheses(node).constant() &&
         node.kind() != NodeKind::other_expression && type != TypeKind::array &&
         (type != TypeKind::pointer || makes_call(node) || is_discarded(node) || is_tested(node));
}

/// Whether it is an integer that goes into a variable or a call.
bool is_moved(Node node) {
  const auto parent = node.parent();
  if (!parent || node.type().kind() != TypeKind::integer || !node.type().scalar() ||
      node.spelling() != Spelling::direct || without_parentheses(node).constant())
    return false;
  if (parent->kind() == NodeKind::call) return !parent->text().starts_with("__builtin_");
  return parent->kind() == NodeKind::declaration ||
         (node.kind() == NodeKind::assignment && is_discarded(node));
}

class Planner {
public:
  void add(Function function) {
    function_ = function.name();
    const std::size_t word = new_word();
    weights_[word].each.counters[depth] = 1;
    const std::size_t entry = new_word();
    plan_.wrappings.push_back(
        {function.body(),
         fmt::format("aprkit_scalar_5 aprkit_level __attribute__((cleanup(aprkit_come_up))) = "
                     "aprkit_go_down({}); APRKIT_COUNT({});",
                     word, entry)});
    visit(function.body(), entry);
  }

  [[nodiscard]] const InstrumentedBuild::Plan& plan() const { return plan_; }
  [[nodiscard]] const std::vector<Weight>& weights() const { return weights_; }

private:
  std::size_t new_word() {
    weights_.push_back({function_});
    return weights_.size() - 1;
  }

  static void weigh(Node node, FunctionProfile& each) {
    const NodeKind kind = node.kind();
    const auto symbol = node.symbol();
    const bool is_access = is_element(node) || (symbol && symbol->kind() != SymbolKind::function);
    const auto user = node.parent();
    const bool is_address = user && user->kind() == NodeKind::unary && user->name() == "&";
    if (is_access && node.type().scalar() && !is_address) {
      each.counters[stores] += is_written(node) ? 1 : 0;
      each.counters[loads] += is_written(node) && user && user->name() == "=" ? 0 : 1;
    }
    if (kind != NodeKind::literal && kind != NodeKind::parentheses) ++each.counters[instructions];
    if (kind != NodeKind::call) return;
    ++each.counters[calls];
    if (const auto callee = node.children().front().symbol();
        callee && callee->kind() == SymbolKind::function) {
      ++each.callees[callee->name()];
      each.counters[allocations] += is_allocator(callee->name()) ? 1 : 0;
    }
  }

  void visit_declaration(Node declaration, std::size_t word) {
    for (const Symbol symbol : declaration.declared_symbols()) {
      const auto initializer = symbol.initializer();
      if (!initializer || symbol.is_static()) continue;
      ++weights_[word].each.counters[stores];
      visit(*initializer, word);
    }
  }

  /// `word` counts the runs of the code around it. Returns the one that counts its own.
  std::size_t add_probes(Node node, std::size_t word) {
    const auto parent = node.parent();
    const bool is_header = !node.is_statement() && parent && is_loop(*parent);
    if (node.is_site() && parent) {
      word = new_word();
      plan_.wrappings.push_back({node, fmt::format("APRKIT_COUNT({});", word)});
    } else if ((is_header || is_optional_part(node)) && takes_comma(node)) {
      word = new_word();
      plan_.wrappings.push_back({node, fmt::format("(APRKIT_COUNT({}),", word), ")"});
    }
    if (!node.is_statement() && node.spelling() == Spelling::direct && is_tested(node) &&
        node.kind() != NodeKind::parentheses && !is_logical(node)) {
      const std::size_t taken = new_word();
      weights_[taken].each.counters[branches] = 1;
      plan_.wrappings.push_back({node, "((", fmt::format(") && (APRKIT_COUNT({}), 1))", taken)});
    }
    if (is_moved(node)) {
      const std::size_t ones = new_word();
      weights_[ones].each.counters[bits] = 1;
      const int type = static_cast<int>(node.type().scalar().value_or(Scalar::int32));
      plan_.wrappings.push_back(
          {node, fmt::format("((aprkit_scalar_{})aprkit_weigh({}, (", type, ones), ")))"});
    }
    return word;
  }

  void visit(Node node, std::size_t word) {
    if (node.constant()) return;
    word = add_probes(node, word);
    if (!node.is_statement()) weigh(node, weights_[word].each);
    if (node.kind() == NodeKind::declaration) {
      visit_declaration(node, word);
      return;
    }
    for (const Node child : node.children()) {
      const bool is_constant = node.kind() == NodeKind::case_label && !child.is_statement();
      if (!is_constant && (node.is_statement() || child.range() != node.range() ||
                           node.spelling() != Spelling::direct))
        visit(child, word);
    }
  }

  std::string function_;
  InstrumentedBuild::Plan plan_{{}, std::string(runtime)};
  /// By word.
  std::vector<Weight> weights_{{}};
};

void add_counts(Profile& profile, const Weight& weight, std::uint64_t count) {
  FunctionProfile& own = profile.functions[weight.function];
  for (std::size_t i = 0; i < own.counters.size(); ++i)
    own.counters.at(i) += count * weight.each.counters.at(i);
  for (const auto& [callee, times] : weight.each.callees) own.callees[callee] += count * times;
}

}  // namespace

std::vector<Profile> collect_from_source(const Context& context, const Candidate& edits) {
  InstrumentedBuild instrumented(context, edits);
  Planner planner;
  for (const Function function : instrumented.functions()) planner.add(function);
  const std::vector<Weight>& weights = planner.weights();
  if (weights.size() > InstrumentedBuild::most_words)
    throw Error("the program is too large to count its signals.\nNarrow it with --only.");
  instrumented.build(planner.plan());

  std::vector<InstrumentedBuild::Launch> launches;
  for (const Test test : context.tests()) launches.push_back({test, {}, weights.size()});
  std::vector<Profile> profiles;
  // A few at a time, since each result has all the words.
  constexpr std::size_t batch = 32;
  for (auto rest = std::span(launches); !rest.empty();
       rest = rest.subspan(std::min(batch, rest.size()))) {
    for (const auto& [outcome, output_bytes, words] :
         instrumented.run(rest.first(std::min(batch, rest.size())))) {
      const Test test = launches[profiles.size()].test;
      Profile& profile = profiles.emplace_back(
          Profile{test.name(), key_of(test.name() + '\0' + std::string(test.input())),
                  edits.empty() ? test.passes() : outcome == TestOutcome::passed, output_bytes});
      for (std::size_t word = 1; word < words.size(); ++word) {
        if (words[word] != 0) add_counts(profile, weights[word], words[word]);
      }
    }
  }
  return profiles;
}

}  // namespace aprkit::signals
