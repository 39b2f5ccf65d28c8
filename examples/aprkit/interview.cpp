#include "interview.hpp"

#include <unistd.h>

#include <iostream>

#include <fmt/format.h>

#include <aprkit/report.hpp>

#include "console.hpp"

namespace aprkit::driver {
namespace {

std::string quoted_lines(std::string_view text) {
  std::string result = text.empty() ? "    (nothing)\n" : "";
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    result += fmt::format("    | {}\n", line.substr(0, line.find_last_not_of('\r') + 1));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
  return result;
}

Answer read_output() {
  print_message("Type the output, and end it with a line that has only a dot.\n");
  Answer answer{Answer::Kind::output};
  for (std::string line; std::getline(std::cin, line);) {
    if (line == ".") return answer;
    answer.output += line + '\n';
  }
  return {Answer::Kind::stop};
}

}  // namespace

bool has_terminal() { return ::isatty(STDIN_FILENO) == 1; }

Answer ask_at_terminal(const Question& question) {
  std::string text = "Which output is right for this input?\n";
  for (const std::string& argument : question.input.arguments)
    text += fmt::format("    argument {}\n", excerpt(argument));
  text += quoted_lines(question.input.text);
  for (std::size_t i = 0; i < question.options.size(); ++i)
    text += fmt::format("{}) from {}\n{}", i + 1, sources_of(question.options[i]),
                        quoted_lines(question.options[i].output));
  print_message(text);
  while (true) {
    print_message("A number, o for another output, s to skip, or q to stop: ");
    std::string line;
    if (!std::getline(std::cin, line) || line == "q") return {Answer::Kind::stop};
    if (line == "s") return {Answer::Kind::skip};
    if (line == "o") return read_output();
    for (std::size_t i = 0; i < question.options.size(); ++i) {
      if (line == std::to_string(i + 1)) return {Answer::Kind::output, question.options[i].output};
    }
  }
}

}  // namespace aprkit::driver
