#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/input.hpp>

#include "evidence/inputs/field.hpp"
#include "evidence/inputs/input_format.hpp"

namespace aprkit::detail {

/// Makes inputs of one format, like the examples that it was inferred from.
class Generator {
public:
  /// One for each format that the examples may have, the simplest first.
  static std::vector<Generator> all_for(std::span<const Input> examples, const Literals& literals);

  /// Empty for an input of another format.
  [[nodiscard]] std::optional<Document> read(const Input& input) const;
  [[nodiscard]] Input write(const Document& document) const;

  [[nodiscard]] Document fresh(Random& random) const;
  /// With a value or two changed, and whatever that takes to keep the format.
  [[nodiscard]] Document vary(Document document, Random& random) const;
  /// One for each field of its kind, in which the last line has `token`. What a size counts follows
  /// it.
  [[nodiscard]] std::vector<Document> with_token(const Document& document, const std::string& token,
                                                 Random& random) const;
  /// Each is shorter, or has a number closer to 0. The boldest come first.
  [[nodiscard]] std::vector<Document> reductions(const Document& document) const;
  /// Whether it keeps to all that the examples keep to.
  [[nodiscard]] bool is_typical(const Document& document) const;

  [[nodiscard]] const InputFormat& format() const { return format_; }
  [[nodiscard]] const InputField& field(std::size_t section, std::size_t column) const {
    return fields_[section][std::min(column, fields_[section].size() - 1)];
  }

private:
  class Writer;

  Generator(InputFormat format, std::span<const Input> examples, Literals literals);
  [[nodiscard]] bool is_typical(const Document& document, std::size_t section) const;
  void reduce_line(const Document& document, std::size_t section, std::size_t row,
                   std::vector<Document>& shorter, std::vector<Document>& smaller) const;
  /// Cuts what is longer than its size says. False if something is shorter.
  bool trim_to_sizes(Document& document) const;

  InputFormat format_;
  /// The arguments are then the first line.
  bool has_arguments_ = false;
  std::string line_end_ = "\n";
  std::vector<Document> examples_;
  std::vector<std::vector<InputField>> fields_;
  Literals literals_;
};

}  // namespace aprkit::detail
