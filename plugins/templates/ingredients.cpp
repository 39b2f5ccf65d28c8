#include "ingredients.hpp"

#include <algorithm>
#include <cmath>

#include <aprkit/nodes.hpp>

#include "types.hpp"

namespace aprkit::templates {
namespace {

/// So many statements on each side are a statement's surroundings.
constexpr std::size_t reach = 2;
/// A word that more statements have says nothing of a context.
constexpr std::size_t most_uses = 300;
constexpr std::size_t most_donors = 60;
constexpr std::size_t most_like = 24;

bool is_use_of_macro(Node node) {
  return node.spelling() != Spelling::macro_body && node.text().ends_with(')') &&
         is_identifier(node.text().substr(0, node.text().find_first_of(" (")));
}

std::size_t count_arguments(std::string_view use) {
  std::size_t count = 1;
  int depth = 0;
  for (std::size_t i = 0; i < use.size(); ++i) {
    // A character such as ',' is no separator.
    if (use[i] == '\'' && i + 2 < use.size() && use[i + 2] == '\'') i += 2;
    depth += static_cast<int>(use[i] == '(') - static_cast<int>(use[i] == ')');
    count += depth == 1 && use[i] == ',' ? 1 : 0;
  }
  return count;
}

/// The sort of place at which a constant stands: the name of what it is compared with, assigned to
/// or switched on, or the function and position that it is passed to. Empty if there is none.
std::string place_of_constant(Node constant) {
  Node node = constant;
  auto parent = node.parent();
  for (; parent && (parent->kind() == NodeKind::parentheses || parent->name() == "|");
       parent = node.parent())
    node = *parent;
  if (!parent) return "";
  const std::vector<Node> parts = parent->children();
  if (parent->kind() == NodeKind::call)
    return std::string(parts.front().text()) + "#" +
           std::to_string(std::ranges::find(parts, node) - parts.begin());
  if (parent->kind() == NodeKind::return_statement) return "return " + node.file().path();
  if (parent->kind() == NodeKind::assignment || is_comparison(*parent) || parent->name() == "&")
    return std::string(last_name_in((node == parts.front() ? parts.back() : parts.front()).text()));
  if (parent->kind() != NodeKind::case_label) return "";
  while (parent && parent->kind() != NodeKind::switch_statement) parent = parent->parent();
  const auto subject = parent ? child_with(*parent, Role::condition) : std::nullopt;
  return subject ? std::string(last_name_in(subject->text())) : "";
}

std::vector<Choice> best_of(const std::map<std::string_view, double>& weights) {
  std::vector<Choice> choices;
  choices.reserve(weights.size());
  for (const auto& [text, weight] : weights) choices.push_back({std::string(text), weight});
  choices = *make_choices(std::move(choices));
  choices.resize(std::min(choices.size(), most_like));
  return choices;
}

/// The names in the `enum` whose keyword is the first lexeme.
Words enumerators_of(std::span<const Lexeme> lexemes) {
  Words names;
  const std::size_t brace = lexemes.size() > 1 && lexemes[1].text == "{" ? 1 : 2;
  if (brace >= lexemes.size() || lexemes[brace].text != "{") return names;
  for (std::size_t i = brace + 1; i < lexemes.size() && lexemes[i].text != "}"; ++i) {
    if (lexemes[i].kind == Lexeme::Kind::word && (i == brace + 1 || lexemes[i - 1].text == ","))
      names.push_back(lexemes[i].text);
  }
  return names;
}

}  // namespace

bool is_symbolic_constant(Node node) {
  const std::string_view text = node.text();
  if (node.is_statement() || node.spelling() == Spelling::macro_body || text.size() > 60 ||
      !(is_identifier(text) || text.ends_with('\'') || text.ends_with("')")))
    return false;
  const auto parent = node.parent();
  return (!parent || parent->is_statement() || parent->range() != node.range()) &&
         constant_value(node);
}

Ingredients::Ingredients(Program program) : project_share_(project_share_of(program)) {
  // A larger file is a table of data.
  constexpr std::size_t largest_file = 1'000'000;
  for (const SourceFile file : program.files()) {
    if (file.text().size() <= largest_file) read_declarations(file);
  }
  for (const Function each : program.functions()) {
    functions_.emplace(each.name(), each);
    const std::vector<Symbol> parameters = each.parameters();
    if (parameters.size() == 1 && is_same(parameters.front().type(), each.result_type()))
      wrappers_[unqualified_name(each.result_type())].push_back(each);
    for (const Node node : each.body().subtree()) {
      relations_.read(node);
      if (!node.is_statement()) read_expression(node);
      if (!node.is_site() || node.kind() == NodeKind::block) continue;
      positions_[&node.record()] = statements_.size();
      statements_.push_back({node, own_words(node)});
      for (const std::string_view word : statements_.back().words)
        uses_[word].push_back(statements_.size() - 1);
    }
  }
  constexpr std::size_t longest_getter = 400;
  for (const Function each : program.functions()) {
    if (each.parameters().empty() && is_number(each.result_type()) &&
        each.body().text().size() <= longest_getter && is_pure(each.body(), 1))
      getters_.push_back(each);
  }
}

double Ingredients::project_share_of(Program program) {
  constexpr double few_functions = 5;
  constexpr double many_functions = 20;
  const auto count = static_cast<double>(program.functions().size());
  return std::clamp((count - few_functions) / (many_functions - few_functions), 0.0, 1.0);
}

void Ingredients::read_declarations(SourceFile file) {
  const std::vector<Lexeme> lexemes = file.lexemes();
  const auto add_family = [&](Words names) {
    for (const std::string_view name : names) family_of_.emplace(name, families_.size());
    if (!names.empty()) families_.push_back(std::move(names));
  };
  Words defined;
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    const Lexeme& lexeme = lexemes[i];
    if (file.path().ends_with(".h")) in_headers_.insert({lexeme.text, lexeme.macro});
    if (lexeme.text == "enum") add_family(enumerators_of(std::span(lexemes).subspan(i)));
    if (lexeme.macro.empty() || (i > 0 && lexemes[i - 1].macro == lexeme.macro)) continue;
    macros_.insert(lexeme.macro);
    const bool has_parameters =
        lexeme.text == "(" && file.text().substr(0, lexeme.range.begin).ends_with(lexeme.macro);
    if (has_parameters) continue;
    constexpr double related = 0.25;
    if (!defined.empty() && likeness_of_names(defined.back(), lexeme.macro) < related)
      add_family(std::exchange(defined, {}));
    defined.push_back(lexeme.macro);
  }
  add_family(std::move(defined));
}

void Ingredients::read_expression(Node node) {
  if (node.spelling() != Spelling::macro_body && is_written(node))
    written_.insert(last_name_in(node.text()));
  if (is_symbolic_constant(node)) {
    if (const std::string place = place_of_constant(node); !place.empty())
      ++constants_[place][node.text()];
  } else if (is_use_of_macro(node)) {
    const std::string_view name = node.text().substr(0, node.text().find_first_of(" ("));
    if (macros_.contains(name)) macro_arities_.emplace(name, count_arguments(node.text()));
  }
}

std::pair<std::size_t, std::size_t> Ingredients::neighbourhood(std::size_t index) const {
  const auto is_near = [&](std::size_t other) {
    return other < statements_.size() &&
           statements_[other].node.function() == statements_[index].node.function();
  };
  std::size_t first = index;
  std::size_t last = index;
  while (first > 0 && index - first < reach && is_near(first - 1)) --first;
  while (last - index < reach && is_near(last + 1)) ++last;
  return {first, last};
}

std::map<std::string_view, double> Ingredients::surroundings(std::size_t index) const {
  std::map<std::string_view, double> words;
  const auto [first, last] = neighbourhood(index);
  for (std::size_t i = first; i <= last; ++i) {
    for (const std::string_view word : statements_[i].words)
      words[word] = std::max(words[word], i == index ? 1 : 0.6);
  }
  return words;
}

std::vector<Ingredients::Donor> Ingredients::donors_for(Node statement) const {
  const auto position = positions_.find(&statement.record());
  if (position == positions_.end()) return {};
  std::map<std::size_t, double> scores;
  double most = 0;
  for (const auto& [word, weight] : surroundings(position->second)) {
    const std::vector<std::size_t>& uses = uses_.at(word);
    if (uses.size() > most_uses) continue;
    const double rarity = weight * std::log1p(static_cast<double>(statements_.size()) /
                                              static_cast<double>(uses.size()));
    most += rarity;
    std::set<std::size_t> near;
    for (const std::size_t use : uses) {
      const auto [first, last] = neighbourhood(use);
      for (std::size_t i = first; i <= last; ++i) near.insert(i);
    }
    for (const std::size_t i : near) scores[i] += rarity;
  }
  std::vector<Donor> donors;
  donors.reserve(scores.size());
  // The place's own neighbours share its words for no better reason than that.
  const auto [first, last] = neighbourhood(position->second);
  for (const auto& [index, score] : scores)
    donors.push_back(
        {statements_[index].node, (index >= first && index <= last ? 0.5 : 1) * score / most});
  std::ranges::stable_sort(donors, std::greater(), &Donor::likeness);
  if (donors.size() > most_donors) donors.erase(donors.begin() + most_donors, donors.end());
  return donors;
}

double Ingredients::association(std::string_view name, const Words& others) const {
  const auto uses = uses_.find(name);
  if (uses == uses_.end()) return 0;
  const auto some = std::span(uses->second).first(std::min<std::size_t>(uses->second.size(), 40));
  const auto count = std::ranges::count_if(some, [&](std::size_t use) {
    const auto [first, last] = neighbourhood(use);
    return std::ranges::any_of(
        std::span(statements_).subspan(first, last - first + 1), [&](const Statement& each) {
          return std::ranges::find_first_of(each.words, others) != each.words.end();
        });
  });
  return static_cast<double>(count) / static_cast<double>(some.size() + 1);
}

std::vector<Choice> Ingredients::constants_for(std::string_view name) const {
  std::map<std::string_view, double> weights;
  if (const auto known = constants_.find(std::string(name)); known != constants_.end()) {
    for (const auto& [text, count] : known->second) weights[text] = count / (count + 1);
  }
  return best_of(weights);
}

std::vector<Choice> Ingredients::constants_like(Node constant) const {
  const std::string_view own = constant.text();
  std::map<std::string_view, double> weights;
  if (const auto known = constants_.find(place_of_constant(constant)); known != constants_.end()) {
    for (const auto& [text, count] : known->second) {
      if (is_identifier(text) == is_identifier(own)) weights[text] = 0.6 * count / (count + 1);
    }
  }
  if (const auto family = family_of_.find(own); family != family_of_.end()) {
    for (const std::string_view name : families_[family->second]) weights[name] += 0.2;
  }
  for (auto& [text, weight] : weights)
    weight *= is_identifier(own) ? 0.5 + (2 * std::pow(likeness_of_names(text, own), 3)) : 1;
  for (const auto& [one, other] : {std::pair("true", "false"), std::pair("TRUE", "FALSE")}) {
    if (own == one || own == other) weights[own == one ? other : one] = 1;
  }
  weights.erase(own);
  return best_of(weights);
}

std::vector<Choice> Ingredients::macros_like(std::string_view name) const {
  const auto own = macro_arities_.find(name);
  if (own == macro_arities_.end()) return {};
  std::map<std::string_view, double> weights;
  for (const auto& [other, arity] : macro_arities_) {
    const double likeness = likeness_of_names(name, other);
    if (other != name && arity == own->second && likeness > 0.15) weights[other] = likeness;
  }
  return best_of(weights);
}

bool Ingredients::is_pure(Node code, int depth) const {
  static const std::set<std::string_view> readers{
      "strcmp", "strncmp", "strcasecmp", "strncasecmp", "memcmp", "strlen",
      "strchr", "strrchr", "strstr",     "memchr",      "strspn", "strcspn",
      "abs",    "fabs",    "tolower",    "toupper",     "feof",   "ferror"};
  constexpr int deepest = 3;
  return std::ranges::all_of(code.subtree(), [&](Node node) {
    if (node.children().empty()) return true;
    const auto target = node.children().front().symbol();
    if (node.kind() == NodeKind::assignment || is_step(node))
      return depth > 0 && target && !target->is_static();
    if (node.kind() != NodeKind::call) return true;
    if (!target) return false;
    const std::string& name = target->name();
    if (const auto callee = function(name))
      return depth < deepest && is_pure(callee->body(), depth + 1);
    return readers.contains(name) || name.starts_with("__") || name.starts_with("is");
  });
}

std::span<const Function> Ingredients::wrappers_of(Type type) const {
  const auto found = wrappers_.find(unqualified_name(type));
  return found != wrappers_.end() ? found->second : std::span<const Function>();
}

std::optional<Function> Ingredients::function(std::string_view name) const {
  const auto found = functions_.find(name);
  return found != functions_.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace aprkit::templates
