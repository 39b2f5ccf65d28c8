#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/input.hpp>

#include "evidence/inputs/field.hpp"

namespace aprkit::detail {

/// A change of an input under which a program's output often stays the same, or moves one way.
struct InputChange {
  /// "when the list is reversed".
  std::string description;
  /// Empty for an input that it does not change.
  std::function<std::optional<Input>(const Input&)> apply;
  /// It only puts the values in another order.
  bool keeps_values = false;
  /// It makes one number larger, so the output may well follow.
  bool raises = false;
};

/// Makes new inputs from examples.
class InputGenerator {
public:
  virtual ~InputGenerator() = default;

  /// Whether its inputs keep a format that it has inferred. If not, many of them are malformed.
  [[nodiscard]] virtual bool keeps_format() const = 0;
  /// Whether it can vary and reduce this input.
  [[nodiscard]] virtual bool reads(const Input& input) const = 0;

  [[nodiscard]] virtual Input fresh(Random& random) const = 0;
  /// With one or two small changes. An input that it does not read comes back as it is.
  [[nodiscard]] virtual Input vary(const Input& input, Random& random) const = 0;
  /// Copies of the input with `word` in the place of one of its words or numbers, each in another.
  [[nodiscard]] virtual std::vector<Input> with_word(const Input& input, const std::string& word,
                                                     Random& random) const;
  /// Simpler inputs, the boldest first.
  [[nodiscard]] virtual std::vector<Input> reductions(const Input& input) const = 0;
  /// Whether the program's contract very likely allows it.
  [[nodiscard]] virtual bool is_typical(const Input& input) const = 0;
  [[nodiscard]] virtual std::vector<InputChange> metamorphic_changes() const { return {}; }
};

using InputGenerators = std::vector<std::shared_ptr<const InputGenerator>>;

/// Whether a format can be inferred from it.
bool is_short_text(const Input& input);

/// Generators for the inputs of `tests` and for `examples`, whose outputs are not known. For lines
/// of numbers and words there is one for each format that they may have, the simplest first. For
/// anything else there is one that mutates bytes. There is none if all the inputs are empty.
InputGenerators generators_for(std::span<const Input> tests, std::span<const Input> examples,
                               const Literals& literals);

}  // namespace aprkit::detail
