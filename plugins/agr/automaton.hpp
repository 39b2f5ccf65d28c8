#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "term.hpp"

namespace aprkit::agr {

/// A statement.
struct Letter {
  enum class Kind : std::uint8_t { signal, send, receive, assignment, constraint };

  Kind kind;
  std::string channel = {};
  /// What is received or assigned.
  std::string variable = {};
  /// What is sent, assigned or required.
  Term value = {"0"};

  /// As a label: `enc!x`, `[x > 999]`.
  [[nodiscard]] std::string text() const;
};

/// Throws `std::invalid_argument`.
Letter parse_letter(std::string_view label);

/// Positions in an automaton's alphabet.
using Word = std::vector<std::size_t>;

/// Deterministic, and state 0 is the initial one. A missing edge rejects.
struct Automaton {
  struct Edge {
    std::size_t to;
    /// For a C component, the offsets of the statements that it stands for.
    std::set<std::size_t> origins = {};
  };
  struct State {
    std::string name;
    /// In a property, it is an error.
    bool accepts = false;
    /// By letter.
    std::map<std::size_t, Edge> edges = {};
  };

  std::vector<Letter> letters;
  std::vector<State> states;

  /// Adds it, unless it is there.
  std::size_t letter_for(const Letter& letter);
  [[nodiscard]] std::optional<std::size_t> after(const Word& word, std::size_t from = 0) const;
  [[nodiscard]] bool accepts(const Word& word, std::size_t from = 0) const;
  /// Those that it receives or assigns.
  [[nodiscard]] std::set<std::string> variables() const;
  [[nodiscard]] bool uses(const std::string& channel) const;
};

/// Without the states that lie on no accepted word, apart from the initial one.
Automaton trimmed(const Automaton& automaton);

/// A shortest word that `inner` accepts and `outer` does not. They have one alphabet.
std::optional<Word> word_beyond(const Automaton& inner, const Automaton& outer);

/// An automaton as it is written, which may have silent edges and several with one letter.
struct Draft {
  struct Edge {
    std::size_t from;
    std::size_t to;
    std::optional<Letter> letter;
    /// "client.dot:7", for messages.
    std::string place;
    std::optional<std::size_t> origin = {};
  };

  std::vector<Automaton::State> states;
  std::size_t initial = 0;
  std::vector<Edge> edges;
};

/// By subsets. Throws `Error` if those are too many.
Automaton determinize(const Draft& draft, const std::string& file);

}  // namespace aprkit::agr
