// How near a statement is to where a failure showed: on the stack, in calls, in data and in name.

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>
#include <regex>
#include <set>

#include <aprkit/nodes.hpp>

#include "clues.hpp"

namespace aprkit::spectrum {
namespace {

using Names = std::set<std::string>;

/// `parseURL_host` has the words parse, url and host. With `whole`, it is one identifier.
Names words_in(std::string_view text, bool whole) {
  Names words;
  std::string word;
  const auto end_word = [&] {
    if (!whole && word.size() > 3 && word.ends_with('s')) word.pop_back();
    if (word.size() > 1) words.insert(word);
    word.clear();
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto character = static_cast<unsigned char>(text[i]);
    const bool follows_small = i > 0 && std::islower(static_cast<unsigned char>(text[i - 1])) != 0;
    if (!whole && follows_small && std::isupper(character) != 0) end_word();
    if (std::isalnum(character) != 0 || (whole && character == '_')) {
      word += static_cast<char>(whole ? character : std::tolower(character));
    } else {
      end_word();
    }
  }
  end_word();
  return words;
}

/// Empty unless the expression is a member or a global.
std::string shared_name_of(Node node) {
  if (node.kind() == NodeKind::member) return node.name();
  const auto symbol = node.symbol();
  return symbol && symbol->kind() == SymbolKind::global ? symbol->name() : "";
}

/// For each function of the slice, how many calls lie between it and the slice's first.
std::map<std::string, int> call_depths(const Slice& slice) {
  std::map<std::string, Names> callees;
  for (const Node statement : slice.statements) {
    Names& own = callees[statement.function().name()];
    for (const Node part : own_expressions(statement)) {
      if (const auto symbol = part.symbol(); symbol && symbol->kind() == SymbolKind::function)
        own.insert(symbol->name());
    }
  }
  std::map<std::string, int> depths;
  if (slice.statements.empty()) return depths;
  std::vector<std::string> pending{slice.statements.front().function().name()};
  depths[pending.front()] = 0;
  for (std::size_t i = 0; i < pending.size(); ++i) {
    const int depth = depths[pending[i]] + 1;
    for (const std::string& callee : callees[pending[i]]) {
      if (depths.try_emplace(callee, depth).second) pending.push_back(callee);
    }
  }
  return depths;
}

void add_call_distances(const Failure& failure, ClueTable& table) {
  // A function that is reached through a pointer or a macro counts as this far.
  constexpr int unknown_depth = 4;
  for (std::size_t back = 0; back < failure.slices.size(); ++back) {
    const std::map<std::string, int> depths = call_depths(failure.slices[back]);
    for (const Node statement : failure.slices[back].statements) {
      const auto clues = table.find(statement);
      const auto depth = depths.find(statement.function().name());
      if (clues != table.end())
        clues->second.raise(
            Clue::calls, share_of_blame(back) /
                             (1 + (0.5 * (depth != depths.end() ? depth->second : unknown_depth))));
    }
  }
}

/// The members and globals on which the check rests: those that it names, and those that the
/// statement of a crash, or a last call that only looks something up, reads.
Names names_checked_by(const Failure& failure) {
  constexpr std::size_t size_of_accessor = 8;
  Names names = words_in(failure.check, true);
  std::vector<Node> readers = failure.slices.front().statements;
  if (readers.size() > size_of_accessor) readers.clear();
  if (!failure.stack.empty()) readers = {failure.stack.front()};
  for (const Node statement : readers) {
    for (const Node part : own_expressions(statement)) names.insert(shared_name_of(part));
  }
  names.erase("");
  return names;
}

void add_data_distances(const Failure& failure, ClueTable& table) {
  const Names checked = names_checked_by(failure);
  for (auto& [statement, clues] : table) {
    if (clues[Clue::recency] == 0) continue;
    for (const Node part : own_expressions(statement)) {
      if (checked.contains(shared_name_of(part)))
        clues.raise(Clue::data, is_written(part) ? 1 : 0.3);
    }
  }
}

/// A word counts the more, the fewer functions have it.
void add_likeness_of_names(std::span<const Failure> failures, ClueTable& table) {
  std::map<std::string, Names> words_of_function;
  for (const auto& [statement, clues] : table)
    words_of_function.try_emplace(statement.function().name());
  std::map<std::string, double> uses;
  for (auto& [name, words] : words_of_function) {
    words = words_in(name, false);
    for (const std::string& word : words) ++uses[word];
  }
  const auto functions = static_cast<double>(words_of_function.size());
  std::map<std::string, double> likeness;
  for (const Failure& failure : failures) {
    const Names said = words_in(failure.test.name() + " " + failure.check, false);
    for (const auto& [name, words] : words_of_function) {
      double shared = 0;
      double all = 1;
      for (const std::string& word : words) {
        const double weight = std::log((1 + functions) / uses[word]);
        all += weight;
        shared += said.contains(word) ? weight : 0;
      }
      likeness[name] += shared / all / static_cast<double>(failures.size());
    }
  }
  for (auto& [statement, clues] : table)
    clues.raise(Clue::name, likeness[statement.function().name()]);
}

bool lies_directly_in(Node statement, Node branching) {
  auto outer = statement.parent();
  if (outer && outer->kind() == NodeKind::block) outer = outer->parent();
  return outer == branching;
}

bool sets_one_of(Node statement, const Names& expressions) {
  const auto is_set = [&](Node part) {
    return is_written(part) && expressions.contains(std::string(part.text()));
  };
  const auto is_initialized = [&](Symbol symbol) {
    return symbol.initializer() && expressions.contains(symbol.name());
  };
  return std::ranges::any_of(own_expressions(statement), is_set) ||
         std::ranges::any_of(statement.declared_symbols(), is_initialized);
}

}  // namespace

void add_stacks(std::span<const Failure> failures, ClueTable& table) {
  for (const Failure& failure : failures) {
    for (std::size_t depth = 0; depth < failure.stack.size(); ++depth) {
      const Node running = failure.stack[depth];
      const double nearness = 1 / (1 + (0.5 * static_cast<double>(depth)));
      for (const Node node : running.function().body().subtree()) {
        const auto clues = table.find(node);
        if (clues == table.end()) continue;
        clues->second.raise(Clue::stack_function, nearness);
        if (node == running) clues->second.raise(Clue::on_stack, nearness);
      }
    }
  }
}

void add_memory_history(std::span<const Failure> failures, ClueTable& table) {
  // A frame reads `#1 0x55f4 in make_list /home/src/list.c:12`.
  static const std::regex frame(R"(#([1-3]) 0x[0-9a-f]+ in (\w+) [^ \n]*?:(\d{1,9}))");
  std::map<std::pair<std::string, std::size_t>, double> places;
  for (const Failure& failure : failures) {
    const std::string_view output = failure.test.output();
    constexpr std::size_t longest_report = 6000;
    const std::string history(
        output.substr(std::min(output.find(" by thread T"), output.size()), longest_report));
    for (std::sregex_iterator each(history.begin(), history.end(), frame), end; each != end; ++each)
      places.emplace(std::pair((*each)[2].str(), std::stoul((*each)[3])),
                     1 / std::stod((*each)[1]));
  }
  for (auto& [statement, clues] : table) {
    for (const auto& [place, nearness] : places) {
      if (place.first != statement.function().name()) continue;
      clues.raise(Clue::stack_function, nearness);
      if (place.second == statement.line()) clues.raise(Clue::on_stack, nearness);
    }
  }
}

void add_distances(std::span<const Failure> failures, ClueTable& table) {
  for (const Failure& failure : failures) {
    add_call_distances(failure, table);
    add_data_distances(failure, table);
  }
  add_likeness_of_names(failures, table);
}

void add_critical_branches(std::span<const Branch> critical, ClueTable& table) {
  // Where many switches mend a test, it is easy to please, and each says less.
  const double weight = 1 / std::sqrt(static_cast<double>(critical.size()));
  for (const Branch& branch : critical) {
    Names tested;
    for (const Node part : own_expressions(branch.statement)) {
      if (part.symbol() || part.kind() == NodeKind::member) tested.emplace(part.text());
    }
    for (const Node node : branch.statement.function().body().subtree()) {
      const auto clues = table.find(node);
      if (clues == table.end()) continue;
      if (node == branch.statement) clues->second.raise(Clue::critical, weight);
      if (lies_directly_in(node, branch.statement) || sets_one_of(node, tested))
        clues->second.raise(Clue::near_critical, weight);
    }
  }
}

void add_kinds(ClueTable& table) {
  for (auto& [statement, clues] : table) {
    if (statement.kind() == NodeKind::if_statement || is_loop(statement))
      clues.raise(Clue::condition, 1);
    if (statement.children().empty()) clues.raise(Clue::inert, 1);
  }
}

}  // namespace aprkit::spectrum
