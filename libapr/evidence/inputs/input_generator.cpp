#include "evidence/inputs/input_generator.hpp"

#include <algorithm>
#include <cctype>

#include "evidence/inputs/byte_mutator.hpp"
#include "evidence/inputs/generator.hpp"
#include "evidence/inputs/metamorphic_relations.hpp"

namespace aprkit::detail {
namespace {

/// Inferring a format takes time for each example, and more of them tell little.
constexpr std::size_t most_for_format = 40;

class FormatGenerator : public InputGenerator {
public:
  explicit FormatGenerator(Generator generator) : generator_(std::move(generator)) {}

  [[nodiscard]] bool keeps_format() const override { return true; }
  [[nodiscard]] bool reads(const Input& input) const override {
    return generator_.read(input).has_value();
  }

  [[nodiscard]] Input fresh(Random& random) const override {
    return generator_.write(generator_.fresh(random));
  }

  [[nodiscard]] Input vary(const Input& input, Random& random) const override {
    const auto document = generator_.read(input);
    return document ? generator_.write(generator_.vary(*document, random)) : input;
  }

  [[nodiscard]] std::vector<Input> with_word(const Input& input, const std::string& word,
                                             Random& random) const override {
    std::vector<Input> inputs;
    if (const auto document = generator_.read(input)) {
      for (const Document& each : generator_.with_token(*document, word, random))
        inputs.push_back(generator_.write(each));
    }
    return inputs;
  }

  [[nodiscard]] std::vector<Input> reductions(const Input& input) const override {
    std::vector<Input> inputs;
    if (const auto document = generator_.read(input)) {
      for (const Document& smaller : generator_.reductions(*document))
        inputs.push_back(generator_.write(smaller));
    }
    return inputs;
  }

  [[nodiscard]] bool is_typical(const Input& input) const override {
    const auto document = generator_.read(input);
    return document && generator_.is_typical(*document);
  }

  [[nodiscard]] std::vector<InputChange> metamorphic_changes() const override {
    std::vector<InputChange> changes;
    for (const Transformation& way : transformations_of(generator_)) {
      const auto apply = [this, way](const Input& input) -> std::optional<Input> {
        const auto before = generator_.read(input);
        if (!before) return std::nullopt;
        Document after = *before;
        way.apply(after);
        return after != *before ? std::optional(generator_.write(after)) : std::nullopt;
      };
      changes.push_back({way.description, apply, way.keeps_values, way.raises});
    }
    return changes;
  }

private:
  Generator generator_;
};

bool is_binary(const Input& input) { return input.text.find('\0') != std::string::npos; }

/// Whether it has only numbers and words, and so none of the punctuation of a file format.
bool is_plain(const Input& input) {
  return std::ranges::all_of(input.text, [](unsigned char byte) {
    return std::isalnum(byte) != 0 || std::isspace(byte) != 0 || byte == '-' || byte == '.';
  });
}

}  // namespace

std::vector<Input> InputGenerator::with_word(const Input& input, const std::string& word,
                                             Random& random) const {
  constexpr int places = 3;
  const auto is_in_word = [](unsigned char byte) { return std::isalnum(byte) != 0; };
  std::vector<Input> inputs;
  for (int place = 0; place < places; ++place) {
    std::string& text = inputs.emplace_back(input).text;
    const auto start = text.begin() + static_cast<std::ptrdiff_t>(random.below(text.size() + 1));
    const auto end =
        std::find_if_not(std::find_if(start, text.end(), is_in_word), text.end(), is_in_word);
    text.replace(std::find_if_not(std::make_reverse_iterator(end), text.rend(), is_in_word).base(),
                 end, word);
  }
  return inputs;
}

bool is_short_text(const Input& input) {
  constexpr std::size_t longest = 16UL << 10U;
  return input.text.size() <= longest && !is_binary(input);
}

InputGenerators generators_for(std::span<const Input> tests, std::span<const Input> examples,
                               const Literals& literals) {
  std::vector<Input> all(tests.begin(), tests.end());
  all.insert(all.end(), examples.begin(), examples.end());
  const auto is_empty = [](const Input& input) { return input == Input(); };
  if (std::ranges::all_of(all, is_empty)) return {};

  std::vector<Input> texts;
  std::ranges::copy_if(all, std::back_inserter(texts), is_short_text);
  const bool are_files = !std::ranges::all_of(examples, is_plain);
  if (are_files || std::ranges::all_of(texts, is_empty)) {
    // A program that reads a file format must cope with any bytes. One that reads a list of numbers
    // may well rely on what its contract promises.
    const bool allows_anything = are_files || std::ranges::any_of(all, is_binary);
    return {make_byte_mutator(std::move(all), literals, allows_anything)};
  }

  if (texts.size() > most_for_format)
    texts.erase(texts.begin() + (most_for_format / 2), texts.end() - (most_for_format / 2));
  InputGenerators generators;
  for (Generator& generator : Generator::all_for(texts, literals))
    generators.push_back(std::make_shared<FormatGenerator>(std::move(generator)));
  return generators;
}

}  // namespace aprkit::detail
