#include <algorithm>

#include <aprkit/language.hpp>
#include <aprkit/nodes.hpp>

#include "alignment.hpp"
#include "formats.hpp"
#include "templates.hpp"

namespace aprkit::templates {
namespace {

std::string_view contents(const Lexeme& string) {
  return string.text.substr(1, string.text.size() - 2);
}

std::vector<Choice> other_specifiers(std::string_view specifier, std::size_t letters) {
  const std::string type(specifier.substr(letters));
  std::vector<Choice> choices{{"%" + type, 0.5}};
  if (type.ends_with('f')) {
    for (const int digits : {6, 9, 2, 12, 0, 1, 3, 4, 5, 8, 10}) {
      choices.push_back(
          {"%." + std::to_string(digits) + type, 0.5 / static_cast<double>(choices.size())});
    }
    choices.insert(choices.end(), {{"%lf", 0.3}, {"%d", 0.1}});
  } else if (type == "c") {
    choices.insert(choices.end(), {{" %c", 0.5}, {"%d", 0.3}});
  } else if (type == "s") {
    // A line, where a word was read.
    choices.insert(choices.end(), {{" %[^\\n]", 0.6}, {"%[^\\n]", 0.4}});
  } else {
    choices.insert(
        choices.end(),
        {{"%02" + type, 0.3}, {"%lld", 0.6}, {"%d", 0.3}, {"%u", 0.1}, {"%c", 0.1}, {"%f", 0.1}});
  }
  for (const char* gap : {" ", "\\n"}) choices.push_back({std::string(specifier) + gap, 0.3});
  return choices;
}

class StringTemplates {
public:
  StringTemplates(const Source& source, std::span<const Test> failing, CandidateQueue& queue)
      : source_(source), queue_(queue), conversions_(find_conversions(source)) {
    constexpr std::size_t most_tests = 3;
    for (const Test test : failing.first(std::min(failing.size(), most_tests))) {
      if (const auto expected = test.expected_output())
        std::ranges::move(align(test.output(), *expected), std::back_inserter(rewordings_));
    }
    std::vector<Choice> strings;
    for (const Lexeme& lexeme : source.lexemes) {
      if (lexeme.kind == Lexeme::Kind::string && lexeme.text.find('%') == std::string_view::npos)
        strings.push_back({std::string(lexeme.text), 1});
    }
    plain_strings_ = make_choices(std::move(strings));
  }

  void propose(const Lexeme& string, double weight) {
    for (const Rewording& rewording : rewordings_) reword(string, rewording, weight);
    const std::vector<FormatSpecifier> specifiers = format_specifiers(contents(string));
    for (const auto& [begin, letters, end] : specifiers) {
      const std::string_view own = contents(string).substr(begin, end - begin);
      const Choices others = make_choices(other_specifiers(own, letters - begin));
      for (const Choice& other : *others) {
        if (other.text != own && fits_argument(string.range.begin + 1 + letters, other.text))
          queue_.add_repeatable(kinds::format, weight * other.weight,
                                inside(string, begin, end, other.text), own);
      }
    }
    change_set(string, weight);
    if (!specifiers.empty()) return;
    queue_.add_family(kinds::other_text, weight, plain_strings_,
                      [file = source_.file, range = string.range](const std::string& other) {
                        return Candidate{Edit::splice(file, range, other)};
                      });
  }

  /// A word that the expected output spells otherwise is wrong in every string, also in those that
  /// no failing test prints.
  void reword_everywhere() {
    for (const auto& [from, to] : rewordings_) {
      if (from.size() < 3 || !is_identifier(from) || !is_identifier(to) ||
          source_.file.text().find(to) != std::string_view::npos)
        continue;
      Candidate edits;
      for (const Lexeme& string : source_.lexemes) {
        const std::string_view text = string.kind == Lexeme::Kind::string ? contents(string) : "";
        for (std::size_t at = text.find(from); at != std::string_view::npos;
             at = text.find(from, at + from.size()))
          edits.push_back(inside(string, at, at + from.size(), to));
      }
      if (edits.size() > 1) queue_.add(kinds::inferred_text, 3, std::move(edits));
    }
  }

private:
  /// False if it would print an integer by a conversion for another size.
  [[nodiscard]] bool fits_argument(std::size_t letters, std::string_view specifier) const {
    const auto conversion = std::ranges::find(
        conversions_, letters, [](const Conversion& each) { return each.letters.begin; });
    if (conversion == conversions_.end()) return true;
    if (!conversion->scans && specifier.find('[') != std::string_view::npos) return false;
    const Type type = conversion->argument.type();
    if (conversion->scans || !is_number(type) || specifier.ends_with(' ') ||
        specifier.ends_with('n'))
      return true;
    if (specifier.ends_with('f')) return type.kind() == TypeKind::floating;
    return type.kind() == TypeKind::integer &&
           (type.scalar() >= Scalar::int64) ==
               (specifier.find_first_of("lz") != std::string_view::npos);
  }

  /// A string that lists signs, as for `strchr`, gains or loses one.
  void change_set(const Lexeme& string, double weight) {
    constexpr std::string_view signs = "!#$%&'()*+,-./:;<=>?@[]^_`{|}~ ";
    const std::string_view text = contents(string);
    const auto count = std::ranges::count_if(
        signs, [&](char sign) { return std::ranges::count(text, sign) == 1; });
    if (text.size() < 3 || 3 * count < 2 * std::ssize(text)) return;
    for (const char sign : signs) {
      const std::size_t at = text.find(sign);
      if (at == std::string_view::npos) {
        queue_.add(kinds::character_set, 0.5 * weight,
                   {inside(string, text.size(), text.size(), {sign})});
      } else if (at == 0 || text[at - 1] != '\\') {
        queue_.add(kinds::character_set, weight, {inside(string, at, at + 1, "")});
      }
    }
  }

  [[nodiscard]] Edit inside(const Lexeme& string, std::size_t begin, std::size_t end,
                            std::string text) const {
    const std::size_t start = string.range.begin + 1;
    return Edit::splice(source_.file, {start + begin, start + end}, std::move(text));
  }

  void reword(const Lexeme& string, const Rewording& rewording, double weight) {
    const auto& [from, to] = rewording;
    const std::string_view text = contents(string);
    // A wrong number or a wrong choice between messages is seldom the string's fault.
    const bool is_computed =
        to.find_first_of("0123456789") != std::string::npos ||
        (to.size() > 1 && std::ranges::any_of(*plain_strings_, [&](const Choice& other) {
           return other.text.find(to) != std::string::npos;
         }));
    weight *= (is_computed ? 0.02 : 1) * (from.size() + to.size() > 2 ? 1 : 0.2);
    const auto offer = [&](std::size_t begin, double share) {
      queue_.add_repeatable(kinds::inferred_text, weight * share,
                            inside(string, begin, begin + from.size(), to), from);
    };
    if (!from.empty()) {
      for (std::size_t at = text.find(from); at != std::string_view::npos;
           at = text.find(from, at + from.size()))
        offer(at, 1);
      return;
    }
    offer(0, 0.1);
    offer(text.size(), 0.1);
    if (text.ends_with("\\n")) offer(text.size() - 2, 0.1);
  }

  const Source& source_;
  CandidateQueue& queue_;
  std::vector<Conversion> conversions_;
  std::vector<Rewording> rewordings_;
  Choices plain_strings_;
};

}  // namespace

void propose_strings(const Source& source, std::span<const double> weights,
                     std::span<const Test> failing, CandidateQueue& queue) {
  StringTemplates templates(source, failing, queue);
  templates.reword_everywhere();
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (weights[i] > 0 && source.lexemes[i].kind == Lexeme::Kind::string)
      templates.propose(source.lexemes[i], weights[i]);
  }
}

}  // namespace aprkit::templates
