#include "evaluate/replay/expected_files.hpp"

#include <algorithm>
#include <set>

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include "subject/build/project_copy.hpp"
#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr std::size_t most_processes = 4;
constexpr std::size_t largest_file = 1UL << 20U;
/// A file is nearly an output if they share at least so many lines, and more than they do not.
constexpr std::size_t least_shared = 3;

std::set<std::string> expected_texts(const fs::path& tree) {
  static const llvm::Regex name(R"(expect|golden|\.(exp|ok|good|ref|right)$)",
                                llvm::Regex::IgnoreCase);
  std::set<std::string> texts;
  for_each_file(tree, [&](const fs::directory_entry& entry) {
    if (name.match(entry.path().lexically_relative(tree).native()) &&
        entry.file_size() <= largest_file)
      texts.insert(read_file(entry.path()));
  });
  return texts;
}

/// Empty also where some file has no line that the output lacks, since that may be the one.
std::vector<std::string_view> lines_missing_from(std::string_view output,
                                                 const std::set<std::string>& texts) {
  const std::vector<std::string_view> printed = split_lines(output);
  const std::set<std::string_view> known(printed.begin(), printed.end());
  std::vector<std::vector<std::string_view>> near;
  for (const std::string& text : texts) {
    std::vector<std::string_view> missing = split_lines(text);
    const std::size_t shared =
        std::erase_if(missing, [&](std::string_view line) { return known.contains(line); });
    if (shared >= least_shared && shared > missing.size() && 2 * shared > printed.size())
      near.push_back(std::move(missing));
  }
  return near.size() == 1 ? near.front() : std::vector<std::string_view>();
}

}  // namespace

std::vector<WrongOutput> lines_missing_from_outputs(std::span<const ReplayedProcess> processes,
                                                    const fs::path& tree) {
  if (processes.size() > most_processes) return {};
  const std::set<std::string> texts = expected_texts(tree);
  std::vector<WrongOutput> wrong;
  for (std::size_t i = 0; i < processes.size(); ++i) {
    for (const std::string_view line : lines_missing_from(processes[i].output, texts))
      wrong.push_back({std::string(line), {i}, true});
  }
  return wrong;
}

}  // namespace aprkit::detail
