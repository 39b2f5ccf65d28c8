#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "evidence/inputs/input_generator.hpp"

namespace aprkit::detail {

/// Changes texts of any language, mostly in ways that leave them well formed: it exchanges a token
/// for one of its sort, moves lines, and splices. The rest is left to the byte mutator.
class TextMutator {
public:
  /// `donors` are texts that it may copy from. `near` are the literals that matter most.
  TextMutator(std::vector<std::string> donors, Literals near, Literals all);

  /// Makes one change.
  void mutate(std::string& text, Random& random) const;

private:
  void change_character(std::string& text, Random& random) const;
  void change_token(std::string& text, Random& random) const;
  void change_lines(std::string& text, Random& random) const;
  void splice(std::string& text, Random& random) const;
  [[nodiscard]] std::string new_number(Random& random) const;
  [[nodiscard]] std::string new_token(std::string_view text, std::size_t sort,
                                      Random& random) const;

  std::vector<std::string> donors_;
  Literals near_;
  /// The donors' words, numbers, quotations and signs.
  std::array<std::vector<std::string>, 4> tokens_;
  std::shared_ptr<const InputGenerator> bytes_;
};

/// Changes a text that made the program compare `seen` with `wanted`, so that it may see that
/// instead. It takes `seen` for one of the text's bytes, one of its numbers, or a length.
void steer_text(std::string& text, std::int64_t seen, std::int64_t wanted, Random& random);

/// Shorter texts, the boldest first: without runs of lines, and then without runs of bytes.
std::vector<std::string> shorter_texts(const std::string& text, std::size_t most);

}  // namespace aprkit::detail
