#include "source.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <string>

#include <aprkit/nodes.hpp>

namespace aprkit::templates {
namespace {

constexpr std::size_t longest_statement = 300;
constexpr std::size_t most_constants = 10;

std::vector<Choice> commonest(const std::map<std::string_view, double>& counts) {
  std::vector<Choice> choices;
  choices.reserve(counts.size());
  for (const auto& [text, count] : counts)
    choices.push_back({std::string(text), count / (count + 1)});
  choices = *make_choices(std::move(choices));
  choices.resize(std::min(choices.size(), most_constants));
  return choices;
}

bool is_named_or_literal_constant(Node node) {
  return node.spelling() != Spelling::macro_body && !node.text().empty() &&
         !node.text().ends_with(')') && constant_value(node);
}

/// Whether the lexeme is all that a macro stands for.
bool is_whole_body(std::span<const Lexeme> lexemes, std::size_t i) {
  const std::string_view macro = lexemes[i].macro;
  return !macro.empty() && (i == 0 || lexemes[i - 1].macro != macro) &&
         (i + 1 == lexemes.size() || lexemes[i + 1].macro != macro);
}

std::vector<std::string_view> numbers_defined_but_unused(std::span<const Lexeme> lexemes,
                                                         const std::set<std::string_view>& used) {
  std::vector<std::string_view> macros;
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    if (lexemes[i].kind == Lexeme::Kind::number && is_whole_body(lexemes, i) &&
        !used.contains(lexemes[i].macro))
      macros.push_back(lexemes[i].macro);
  }
  return macros;
}

void add_numbers(std::string_view text, std::vector<std::int64_t>& numbers) {
  constexpr std::size_t most_numbers = 12;
  // A long text's numbers are data, of which none stands out.
  if (text.size() > 200) return;
  while (!text.empty() && numbers.size() < most_numbers) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error == std::errc() && (number > 2 || number < -1) &&
        std::ranges::count(numbers, number) == 0)
      numbers.push_back(number);
    text = {std::max(end, text.begin() + 1), text.end()};
  }
}

bool is_missed_message(Node node, std::span<const Test> failing) {
  constexpr std::size_t least_length = 10;
  if (node.kind() != NodeKind::literal || !node.text().starts_with('"')) return false;
  std::string_view words = node.text().substr(1);
  words = words.substr(0, words.find_first_of("%\\\""));
  return words.size() >= least_length && std::ranges::any_of(failing, [&](Test test) {
           return !test.executes(node) &&
                  test.expected_output().value_or(test.output()).find(words) !=
                      std::string_view::npos;
         });
}

std::string answer_missing_from(SourceFile file, Test test) {
  constexpr std::size_t longest_answer = 60;
  std::string_view line = test.expected_output().value_or("");
  line = line.substr(0, line.find_last_not_of(" \t\r\n") + 1);
  // A number is computed, except for those that say that there is no result.
  const bool is_fixed_text =
      line == "-1" || line.find_first_of("0123456789") == std::string_view::npos;
  const bool is_plain = std::ranges::all_of(
      line, [](char each) { return each >= ' ' && each != '"' && each != '\\' && each != '%'; });
  const bool is_there = file.text().find('"' + std::string(line)) != std::string_view::npos;
  return is_fixed_text && is_plain && !is_there && line.size() > 1 &&
                 line.size() <= longest_answer && test.input().find(line) == std::string_view::npos
             ? std::string(line)
             : "";
}

}  // namespace

std::span<const Fragment> Source::statements_near(Node statement) const {
  // Looking a name up takes as long as its block is.
  const std::size_t count = statement.function().body().children().size() > 500 ? 40 : 1200;
  const auto own = static_cast<std::size_t>(
      std::ranges::partition_point(statements,
                                   [&](const Fragment& each) {
                                     return each.node().range().begin < statement.range().begin;
                                   }) -
      statements.begin());
  const std::size_t first = own - std::min(own, count / 2);
  return std::span(statements).subspan(first, std::min(count, statements.size() - first));
}

double Source::interest_of(Node node) const {
  const auto message = std::ranges::lower_bound(missed_messages, node.range().begin);
  return message != missed_messages.end() && *message < node.range().end ? 10 : 1;
}

bool Source::is_in_function(ByteRange range) const {
  const auto next = std::ranges::upper_bound(
      functions, range.begin, {}, [](Function function) { return function.body().range().end; });
  return next != functions.end() && next->body().range().contains(range);
}

std::vector<std::pair<Node, double>> Source::constants_near(Node statement) const {
  std::vector<std::pair<Node, double>> found;
  std::map<std::string_view, std::size_t> positions;
  const auto own_line = static_cast<double>(statement.line());
  for (const Node node : constants) {
    // Only a name in the same function is sure to be defined at the statement.
    const bool is_name = std::isalpha(static_cast<unsigned char>(node.text().front())) != 0 ||
                         node.text().front() == '_';
    const bool is_near = node.function() == statement.function();
    if (is_name && !is_near && node.range().begin > statement.range().begin) continue;
    const double lines = std::abs(static_cast<double>(node.line()) - own_line);
    const double weight =
        (node.text().ends_with('\'') ? 3 : 1) * (is_near ? 0.1 + (0.1 / (1 + lines / 4)) : 0.05);
    const auto [position, is_new] = positions.try_emplace(node.text(), found.size());
    if (is_new) found.emplace_back(node, weight);
    found[position->second].second = std::max(found[position->second].second, weight);
  }
  std::ranges::stable_sort(found, std::greater(), &std::pair<Node, double>::second);
  return found;
}

void Source::take_in(Node node, std::span<const Test> failing) {
  if (is_named_or_literal_constant(node)) constants.push_back(node);
  if (is_missed_message(node, failing)) missed_messages.push_back(node.range().begin);
  const std::vector<Node> parts =
      node.kind() == NodeKind::call ? node.children() : std::vector<Node>();
  // The likes of printf are given all sorts of things.
  if (!parts.empty() && parts.front().type().name().find("...") == std::string::npos) {
    for (std::size_t i = 1; i < parts.size(); ++i)
      arguments[{parts.front().text(), i}].insert(parts[i].text());
  }
  if (!node.is_site() || node.text().size() > longest_statement) return;
  if (auto fragment = Fragment::from(node)) statements.push_back(std::move(*fragment));
}

Source::Source(Program program, const Ingredients& all, SourceFile source_file,
               std::span<const Test> failing)
    : ingredients(all), file(source_file), lexemes(file.lexemes()), style(file, lexemes) {
  for (const Function function : program.functions()) {
    if (function.body().file() != file) continue;
    functions.push_back(function);
    for (const Node node : function.body().subtree()) {
      take_in(node, failing);
    }
  }
  std::ranges::sort(missed_messages);
  for (const Test test : failing) add_numbers(test.expected_output().value_or(""), test_numbers);
  for (const Test test : failing) add_numbers(test.input(), test_numbers);

  for (const Test test : failing) {
    if (!test.expected_output() && mismatches.size() < 4)
      std::ranges::copy(mismatches_in(test.output()), std::back_inserter(mismatches));
    overflows_heap =
        overflows_heap || test.output().find("heap-buffer-overflow") != std::string_view::npos;
    if (missing_answer.empty()) missing_answer = answer_missing_from(file, test);
  }

  std::map<std::string_view, double> number_counts;
  std::map<std::string_view, double> character_counts;
  for (std::size_t i = 0; i < lexemes.size(); ++i) {
    const Lexeme& lexeme = lexemes[i];
    const std::string_view text = is_whole_body(lexemes, i) ? lexeme.macro : lexeme.text;
    if (lexeme.kind == Lexeme::Kind::number && text != "0" && text != "1") ++number_counts[text];
    if (lexeme.kind == Lexeme::Kind::word) names.insert(lexeme.text);
    if (lexeme.kind == Lexeme::Kind::character) ++character_counts[text];
  }
  if (file.path().ends_with(".c")) unused_limits = numbers_defined_but_unused(lexemes, names);
  numbers = commonest(number_counts);
  characters = commonest(character_counts);
}

}  // namespace aprkit::templates
