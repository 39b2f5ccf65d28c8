#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "candidate_queue.hpp"
#include "source.hpp"
#include "types.hpp"
#include "vocabulary.hpp"

namespace aprkit::templates {

struct Clause {
  Phrase phrase;
  double weight = 0;
};

/// Code from places with a like context, written for one place. The likeliest comes first.
struct Borrowed {
  Choices statements;
  std::vector<Clause> clauses;
  /// The same, as a family takes them.
  Choices clause_texts;
};

/// A suspicious statement, and what new code there can be made of.
struct Place {
  Place(const Source& file_source, Node site, double suspicion, std::function<void()> observer);

  const Source& source;
  Node statement;
  double weight;
  std::vector<Node> expressions;
  /// Those that are surely set, and in a project those that may be. The likeliest come first.
  std::vector<Value> values;
  std::unique_ptr<Vocabulary> vocabulary;
  /// Tells the vocabulary the values that failing tests have here, unless that has been done.
  /// Empty for a place that is too far down the ranking to get the long lists of terms.
  std::function<void()> observe;
  Borrowed borrowed;
};

/// It needs only the members of the place that come before its own.
Borrowed borrow_for(const Place& place);

/// Those in scope. Of the locals it has only the innermost, since a function may have thousands.
std::vector<Symbol> variables_at(Node statement);

/// Whether the fragment fits before `statement`, and reads no number that may be unset there.
bool can_copy(const Fragment& fragment, Node statement);

}  // namespace aprkit::templates
