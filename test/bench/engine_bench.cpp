// How many GenProg variants each engine decides in a second of search, on the same subjects and
// seed. The woven engine's time includes its builds. Exits 1 if it is under 10 times as fast.
//
//     engine_bench [--seconds N] SUBJECT...      each a folder with buggy.c and tests/

#include <cmath>
#include <filesystem>
#include <iostream>
#include <string>
#include <vector>

#include <fmt/core.h>

#include <aprkit/aprkit.hpp>

namespace {

constexpr double required_ratio = 10;

double variants_a_second(const aprkit::Registry& registry, const std::filesystem::path& subject,
                         aprkit::Engine engine, aprkit::Seconds budget) {
  aprkit::Request request;
  request.input =
      aprkit::LooseFiles{.files = {"buggy.c"}, .tests = "tests", .working_folder = subject};
  request.repairers = {"genprog"};
  request.options = {{"genprog.search", "genetic"}};
  request.all = true;
  request.max_patches = 1;
  request.engine = engine;
  request.budget = budget;
  const aprkit::Statistics stats = aprkit::repair(registry, request).stats;
  return static_cast<double>(stats.candidates) / (stats.seconds - stats.setup_seconds);
}

int run(std::vector<std::string> subjects) {
  aprkit::Seconds budget(10);
  if (subjects.size() >= 2 && subjects.front() == "--seconds") {
    budget = aprkit::Seconds(std::stod(subjects[1]));
    subjects.erase(subjects.begin(), subjects.begin() + 2);
  }
  if (subjects.empty()) throw aprkit::Error("usage: engine_bench [--seconds N] SUBJECT...");

  const aprkit::Registry registry = aprkit::Registry::with_installed_plugins();
  std::cout << fmt::format("{:<24}{:>10}{:>10}{:>8}\n", "variants a second", "woven", "rebuild",
                           "ratio");
  double log_sum = 0;
  for (const std::string& subject : subjects) {
    const double woven = variants_a_second(registry, subject, aprkit::Engine::automatic, budget);
    const double rebuild = variants_a_second(registry, subject, aprkit::Engine::rebuild, budget);
    log_sum += std::log(woven / rebuild);
    std::cout << fmt::format("{:<24}{:>10.0f}{:>10.1f}{:>8.1f}\n",
                             std::filesystem::canonical(subject).filename().string(), woven,
                             rebuild, woven / rebuild)
              << std::flush;
  }
  const double mean = std::exp(log_sum / static_cast<double>(subjects.size()));
  std::cout << fmt::format("{:<44}{:>8.1f}\n", "geometric mean", mean);
  return std::isfinite(mean) && mean >= required_ratio ? 0 : 1;
}

}  // namespace

int main(int count, char** arguments) {
  try {
    return run({arguments + 1, arguments + count});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
