#include <algorithm>

#include <aprkit/language.hpp>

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
  } else if (type != "s") {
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
      : source_(source), queue_(queue) {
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
        if (other.text != own)
          queue_.add_repeatable(kinds::format, weight * other.weight,
                                inside(string, begin, end, other.text), own);
      }
    }
    if (!specifiers.empty()) return;
    queue_.add_family(kinds::other_text, weight, plain_strings_,
                      [file = source_.file, range = string.range](const std::string& other) {
                        return Candidate{Edit::splice(file, range, other)};
                      });
  }

private:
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
  std::vector<Rewording> rewordings_;
  Choices plain_strings_;
};

}  // namespace

void propose_strings(const Source& source, std::span<const double> weights,
                     std::span<const Test> failing, CandidateQueue& queue) {
  StringTemplates templates(source, failing, queue);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (weights[i] > 0 && source.lexemes[i].kind == Lexeme::Kind::string)
      templates.propose(source.lexemes[i], weights[i]);
  }
}

}  // namespace aprkit::templates
