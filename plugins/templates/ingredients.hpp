#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <aprkit/program.hpp>

#include "choices.hpp"
#include "relations.hpp"
#include "words.hpp"

namespace aprkit::templates {

/// What a whole program has that a fix could be made of, and where it is usually found.
class Ingredients {
public:
  explicit Ingredients(Program program);

  /// From 0 for a program of a few functions to 1 for a project. Their fixes differ in kind.
  static double project_share_of(Program program);
  [[nodiscard]] double project_share() const { return project_share_; }

  struct Donor {
    Node statement;
    /// From 0 to 1.
    double likeness;
  };
  /// The statements whose surroundings have the most, and the rarest, names in common with those of
  /// `statement`. The likest come first.
  [[nodiscard]] std::vector<Donor> donors_for(Node statement) const;

  /// From 0 to 1: how often one of `others` is used in or beside the statements that use `name`.
  [[nodiscard]] double association(std::string_view name, const Words& others) const;

  [[nodiscard]] const Relations& relations() const { return relations_; }

  /// The constants that could stand for `constant`: those that the program has in such a place, as
  /// in comparisons with the same member, and those that are declared or named alike.
  [[nodiscard]] std::vector<Choice> constants_like(Node constant) const;
  /// The constants that the program compares with, or assigns to, something of this name.
  [[nodiscard]] std::vector<Choice> constants_for(std::string_view name) const;
  /// The program's macros with parameters that take as many as this one, with weights.
  [[nodiscard]] std::vector<Choice> macros_like(std::string_view name) const;

  [[nodiscard]] std::optional<Function> function(std::string_view name) const;
  /// Whether evaluating it changes nothing, as far as the functions that it calls can be read.
  [[nodiscard]] bool is_pure(Node expression) const { return is_pure(expression, 0); }
  /// The functions that take one value of this type, and return one.
  [[nodiscard]] std::span<const Function> wrappers_of(Type type) const;
  /// The short functions that take nothing, change nothing and return a number.
  [[nodiscard]] std::span<const Function> getters() const { return getters_; }
  /// Whether the program defines or uses a function. A header may declare one that is nowhere.
  [[nodiscard]] bool is_linked(std::string_view name) const {
    return functions_.contains(name) || uses_.contains(name);
  }
  /// Whether a variable or member of this name is assigned to anywhere.
  [[nodiscard]] bool is_ever_written(std::string_view name) const {
    return written_.contains(name);
  }
  [[nodiscard]] bool is_in_header(std::string_view word) const {
    return in_headers_.contains(word);
  }

private:
  struct Statement {
    Node node;
    Words words;
  };

  /// Below the top, it is a function's body, which may write its own locals.
  [[nodiscard]] bool is_pure(Node code, int depth) const;
  void read_declarations(SourceFile file);
  void read_expression(Node node);
  /// The words of a statement and its neighbours, each with 1 for the statement's own.
  [[nodiscard]] std::map<std::string_view, double> surroundings(std::size_t index) const;
  [[nodiscard]] std::pair<std::size_t, std::size_t> neighbourhood(std::size_t index) const;

  double project_share_;
  Relations relations_;
  /// In the order of the program's text.
  std::vector<Statement> statements_;
  std::unordered_map<const void*, std::size_t> positions_;
  /// For each word, the statements that have it.
  std::unordered_map<std::string_view, std::vector<std::size_t>> uses_;
  /// For each sort of place, how often each constant stands there.
  std::unordered_map<std::string, std::map<std::string_view, double>> constants_;
  /// The names of each enumeration, and of each run of `#define`s that have no parameters.
  std::vector<Words> families_;
  std::unordered_map<std::string_view, std::size_t> family_of_;
  /// How many arguments each macro is given.
  std::map<std::string_view, std::size_t> macro_arities_;
  std::unordered_set<std::string_view> macros_;
  std::unordered_set<std::string_view> in_headers_;
  std::unordered_set<std::string_view> written_;
  std::unordered_map<std::string_view, Function> functions_;
  std::unordered_map<std::string_view, std::vector<Function>> wrappers_;
  std::vector<Function> getters_;
};

/// Whether the node is an enumerator, or a macro or character that stands for a constant.
bool is_symbolic_constant(Node node);

}  // namespace aprkit::templates
