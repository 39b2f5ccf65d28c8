// Fits the shares in plugins/templates/prior.hpp to subjects with held-out tests.
//
//     fit_prior LOG COMPARE SECONDS SUBJECT...
//
// LOG gets a line for each subject as it ends, and a run resumes from it.

#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

#include <fmt/format.h>

#include "prior/fit.hpp"
#include "templates/prior.hpp"

namespace aprkit::prior {
namespace {

constexpr int log_format = 1;

std::map<std::string, Census> read_log(const std::string& path) {
  std::map<std::string, Census> subjects;
  std::ifstream log(path);
  for (std::string line; std::getline(log, line);) {
    std::istringstream fields(line);
    int format = 0;
    std::string name;
    if (!(fields >> format >> std::quoted(name)) || format != log_format)
      throw Error(path + " is not a log of this program.\nName another file.");
    Census& census = subjects[name];
    for (Plausible each; fields >> std::quoted(each.kind) >> each.weight >> each.is_correct;)
      census.push_back(each);
  }
  return subjects;
}

void append(const std::string& path, const std::string& name, const Census& census) {
  std::ostringstream line;
  line << log_format << ' ' << std::quoted(name);
  for (const Plausible& each : census)
    line << ' ' << std::quoted(each.kind) << ' ' << each.weight << ' ' << each.is_correct;
  std::ofstream(path, std::ios::app) << line.str() << '\n';
}

/// Each fifth of the subjects is scored by shares that were fitted to the rest. Subjects are in
/// order of name, so those that are named alike mostly stay together.
std::size_t cross_validate(const std::vector<Census>& subjects, const Shares& start) {
  constexpr std::size_t folds = 5;
  std::size_t correct = 0;
  for (std::size_t fold = 0; fold < folds; ++fold) {
    std::vector<Census> held;
    std::vector<Census> rest;
    for (std::size_t i = 0; i < subjects.size(); ++i)
      (i * folds / subjects.size() == fold ? held : rest).push_back(subjects[i]);
    correct += count_correct(held, fit(rest, start));
  }
  return correct;
}

void run(const std::vector<std::string>& arguments) {
  if (arguments.size() < 4) throw Error("usage: fit_prior LOG COMPARE SECONDS SUBJECT...");
  std::map<std::string, Census> logged = read_log(arguments[0]);
  for (const std::filesystem::path subject : std::span(arguments).subspan(3)) {
    const std::string name = std::filesystem::canonical(subject).filename();
    if (logged.contains(name)) continue;
    try {
      logged[name] = take_census(subject, arguments[1], Seconds(std::stod(arguments[2])));
      append(arguments[0], name, logged[name]);
    } catch (const Error& error) {
      std::cerr << "left out " << name << ": " << error.what() << '\n';
    }
  }

  std::vector<Census> subjects;
  subjects.reserve(logged.size());
  for (auto& [name, census] : logged) subjects.push_back(std::move(census));
  Shares start;
  for (const templates::Kind* kind : templates::kinds::all)
    start[std::string(kind->name)] = kind->share;
  const Shares fitted = fit(subjects, start);
  for (const auto& [kind, share] : fitted)
    std::cout << fmt::format("{:<36}{:>7.2f}{:>7.2f}\n", kind, start[kind], share);
  std::cout << fmt::format(
      "of {} subjects, the first patch is correct for {} now, {} when fitted, and {} when "
      "cross-validated\n",
      subjects.size(), count_correct(subjects, start), count_correct(subjects, fitted),
      cross_validate(subjects, start));
}

}  // namespace
}  // namespace aprkit::prior

int main(int count, char** arguments) {
  try {
    aprkit::prior::run({arguments + 1, arguments + count});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
