#include "options.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include <fmt/format.h>

namespace bench {
namespace {

template <class Number>
Number positive(const std::string& option, std::string_view text) {
  Number value{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error == std::errc() && end == text.end() && value > 0 && value <= 1'000'000) return value;
  throw std::runtime_error(
      fmt::format("{} needs a number above 0 and up to a million, not '{}'", option, text));
}

bool is_subject(const fs::path& path, bool wants_file) {
  return wants_file ? fs::is_regular_file(path)
                    : fs::is_regular_file(path / "buggy.c") && fs::is_directory(path / "tests");
}

std::vector<fs::path> bundled_subjects(bool wants_files) {
  const fs::path folder = wants_files ? "examples/specifications/loops" : "examples/subjects";
  std::vector<fs::path> found;
  for (const auto& entry : fs::directory_iterator(APRKIT_SOURCE_DIR / folder))
    if (is_subject(entry.path(), wants_files)) found.push_back(entry.path());
  return found;
}

std::vector<fs::path> checked_and_sorted(std::vector<fs::path> subjects, bool wants_files) {
  for (fs::path& subject : subjects) {
    if (!is_subject(subject, wants_files)) {
      throw std::runtime_error(subject.string() + " is no subject: " +
                               (wants_files ? "give a C file" : "it needs buggy.c and tests/"));
    }
    subject = fs::canonical(subject);
  }
  std::ranges::sort(subjects, {}, &fs::path::filename);
  const auto twin = std::ranges::adjacent_find(subjects, {}, &fs::path::filename);
  if (twin != subjects.end()) {
    throw std::runtime_error(
        fmt::format("two subjects are called {}; results go by name, so rename one",
                    twin->filename().string()));
  }
  return subjects;
}

std::vector<fs::path> evenly_spaced(const std::vector<fs::path>& all, std::size_t count) {
  if (count == 0 || count >= all.size()) return all;
  std::vector<fs::path> some(count);
  for (std::size_t index = 0; index < count; ++index) some[index] = all[index * all.size() / count];
  return some;
}

/// False if `word` is none of them.
template <class Value>
bool take_history_option(const std::string& word, Value value, Options& options) {
  if (word == "--localize") {
    options.only_localizes = true;
  } else if (word == "--configure-arg") {
    options.configure_arguments.push_back(value());
  } else if (word == "--keep") {
    options.keep = fs::absolute(value());
  } else if (word == "--log") {
    options.log = value();
  } else if (word.starts_with('-')) {
    return false;
  } else if (options.repository.empty()) {
    options.repository = fs::absolute(word);
  } else {
    options.commits.push_back(word);
  }
  return true;
}

/// False if `word` is none of them.
template <class Value>
bool take_proofs_option(const std::string& word, Value value, Options& options) {
  if (word == "--programs") {
    options.programs = positive<std::size_t>(word, value());
  } else if (word == "--seed") {
    options.first_seed = positive<unsigned>(word, value());
  } else if (word == "--csmith") {
    options.uses_csmith = true;
  } else if (word == "--keep") {
    options.keep = fs::absolute(value());
  } else if (word == "--log") {
    options.log = value();
  } else if (!word.starts_with('-')) {
    throw std::runtime_error("proofs makes its own programs, and takes no subject");
  } else {
    return false;
  }
  return true;
}

void finish_options(Options& options, std::size_t sample) {
  if (options.mode == "proofs") return;
  if (options.mode == "history") {
    if (!fs::is_directory(options.repository) || options.commits.empty())
      throw std::runtime_error(
          "history needs the folder of a git repository, and then one or more commits");
    return;
  }
  if (options.bounds.empty()) options.bounds = {2, 5, 8, 10};
  const bool wants_files = options.mode == "pruning";
  if (options.subjects.empty()) options.subjects = bundled_subjects(wants_files);
  options.subjects = evenly_spaced(checked_and_sorted(options.subjects, wants_files), sample);
}

}  // namespace

Options parse_options(const std::vector<std::string>& words) {
  Options options;
  options.mode = words.front();
  if (options.mode == "history") options.seconds = 180;
  std::size_t sample = 0;
  const auto end = std::ranges::find(words, "--");
  if (end != words.end()) options.repair_options.assign(end + 1, words.end());
  for (auto next = words.begin() + 1; next < end;) {
    const std::string& whole = *next++;
    const std::size_t sign = whole.starts_with("--") ? whole.find('=') : std::string::npos;
    const std::string word = whole.substr(0, sign);
    const auto value = [&] {
      if (sign != std::string::npos) return whole.substr(sign + 1);
      if (next == end) throw std::runtime_error(word + " needs a value");
      return *next++;
    };
    if (options.mode == "history" && take_history_option(word, value, options)) continue;
    if (options.mode == "proofs" && take_proofs_option(word, value, options)) continue;
    if (!word.starts_with('-')) {
      options.subjects.emplace_back(word);
    } else if (word == "--seconds") {
      options.seconds = positive<double>(word, value());
    } else if (word == "--compare") {
      options.compare = value();
    } else if (word == "--jobs") {
      options.jobs = positive<int>(word, value());
    } else if (word == "--sample") {
      sample = positive<std::size_t>(word, value());
    } else if (word == "--unwind" && options.mode == "pruning") {
      options.bounds.push_back(positive<int>(word, value()));
    } else if (word == "--log" && (options.mode == "score" || options.mode == "oracles")) {
      options.log = value();
    } else {
      throw std::runtime_error(
          fmt::format("{} is no option of {}; aprkit's own go after --", word, options.mode));
    }
  }
  finish_options(options, sample);
  return options;
}

}  // namespace bench
