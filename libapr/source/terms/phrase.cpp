#include <array>

#include <aprkit/terms.hpp>

#include "support/text.hpp"

namespace aprkit {

int precedence_of(std::string_view binary_operator) {
  constexpr std::array levels = {" , ",     " = += -= *= /= %= &= |= ^= <<= >>= ",
                                 " ? ",     " || ",
                                 " && ",    " | ",
                                 " ^ ",     " & ",
                                 " == != ", " < <= > >= ",
                                 " << >> ", " + - ",
                                 " * / % "};
  const std::string word = std::string(" ").append(binary_operator).append(" ");
  for (int level = 1; const std::string_view names : levels) {
    if (names.find(word) != std::string_view::npos) return level;
    ++level;
  }
  return 0;
}

Phrase join(const Phrase& left, std::string_view written, const Phrase& right) {
  const std::string_view name = detail::trim(written);
  const int own = precedence_of(name);
  const bool is_logical = name == "&&" || name == "||";
  const auto side = [&](const Phrase& phrase, int needed) {
    // Compilers warn of && inside ||, and of most operators inside a bitwise or comparing one.
    const bool is_mistakable =
        is_logical ? name == "||" && phrase.precedence == own + 1
                   : own < precedence_of("+") && phrase.precedence < precedence_of("*") &&
                         (phrase.precedence < precedence_of("<<") || own < precedence_of("==") ||
                          own == precedence_of("<<"));
    return phrase.at_least(is_mistakable ? Phrase::unary : needed);
  };
  std::string text = side(left, own).append(written);
  const std::string rest = side(right, is_logical ? own : own + 1);
  const char last = text.back();
  const bool would_fuse =
      (last == rest.front() && std::string_view("+-&").find(last) != std::string_view::npos) ||
      (last == '/' && rest.front() == '*');
  // In `0xe+1` the sign would be read as part of the number.
  const std::size_t start = text.size() - written.size();
  if ((written == "+" || written == "-") && text.find("0x") != std::string::npos &&
      (text[start - 1] == 'e' || text[start - 1] == 'E')) {
    text.insert(start, " ");
  }
  return {text + (would_fuse ? " " : "") + rest, own};
}

}  // namespace aprkit
