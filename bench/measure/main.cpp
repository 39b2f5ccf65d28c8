#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>

#include "modes.hpp"
#include "options.hpp"
#include "process.hpp"

namespace {

int dispatch(const std::vector<std::string>& words) {
  const std::map<std::string, bool (*)(const bench::Options&)> modes = {
      {"agr", bench::measure_systems},          {"engines", bench::measure_engines},
      {"perturb", bench::measure_perturbation}, {"pruning", bench::measure_pruning},
      {"relevance", bench::measure_relevance},  {"scaling", bench::measure_scaling},
      {"oracles", bench::measure_oracles},      {"score", bench::score_subjects},
      {"history", bench::measure_history},      {"proofs", bench::measure_proofs}};
  if (std::ranges::any_of(words, [](auto& word) { return word == "--help" || word == "-h"; })) {
    std::cout << bench::usage_text;
    return 0;
  }
  if (words.empty() || !modes.contains(words.front())) {
    std::cerr << bench::usage_text;
    return 2;
  }
  // Where `gcc` leads to ccache, a repeated build would cost next to nothing.
  setenv("CCACHE_DISABLE", "1", 1);
  return modes.at(words.front())(bench::parse_options(words)) ? 0 : 1;
}

}  // namespace

int main(int count, char** arguments) {
  try {
    return dispatch({arguments + 1, arguments + count});
  } catch (const bench::Interrupted& interrupted) {
    return 128 + interrupted.signal;
  } catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 2;
  }
}
