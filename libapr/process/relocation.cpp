#include "process/relocation.hpp"

#include <algorithm>

#include <llvm/ADT/StringExtras.h>

#include "support/text.hpp"

namespace aprkit::detail {
namespace {

constexpr std::string_view ninja_log_name = ".ninja_log";

bool is_in_name(char letter) {
  return llvm::isAlnum(letter) ||
         std::string_view("_-.+~").find(letter) != std::string_view::npos || !llvm::isASCII(letter);
}

/// Whether an absolute path can follow `before`: it does not end within a word or with a variable,
/// unless that word is a flag such as `-I`.
bool starts_path(llvm::StringRef before) {
  if (before.ends_with("file://")) return true;
  std::size_t start = before.size();
  while (start > 0 && is_in_name(before[start - 1])) --start;
  const llvm::StringRef word = before.substr(start);
  if (start > 0 && llvm::StringRef("/)}@").contains(before[start - 1])) return false;
  return word.empty() ||
         (word.size() > 1 && word.front() == '-' && llvm::all_of(word.drop_front(), llvm::isAlpha));
}

/// A line of Ninja's log has three times, the file that was made, and the hash.
std::map<llvm::StringRef, llvm::StringRef> hashes_by_output(llvm::StringRef log) {
  std::map<llvm::StringRef, llvm::StringRef> hashes;
  for (const llvm::StringRef line : llvm::split(log, '\n')) {
    const auto [start, hash] = line.rsplit('\t');
    if (!hash.empty()) hashes[start.rsplit('\t').second] = hash;
  }
  return hashes;
}

}  // namespace

std::string with_moved_folders(std::string_view text, std::span<const MovedFolder> folders) {
  std::string moved;
  std::size_t done = 0;
  for (std::size_t at = text.find('/'); at != std::string_view::npos;
       at = text.find('/', std::max(at + 1, done))) {
    const auto folder = std::ranges::find_if(folders, [&](const MovedFolder& each) {
      const std::size_t end = at + each.original.size();
      return text.substr(at).starts_with(each.original) &&
             (end == text.size() || !is_in_name(text[end]));
    });
    if (folder == folders.end() || !starts_path(text.substr(0, at))) continue;
    // The scratch folder may lie in one that is moved, such as a build folder in /tmp.
    if (text.substr(at).starts_with(folder->copy)) continue;
    moved.append(text.substr(done, at - done)).append(folder->copy);
    done = at + folder->original.size();
  }
  return moved.append(text.substr(done));
}

std::vector<fs::path> ninja_logs_in(const fs::path& tree) {
  std::vector<fs::path> logs;
  for (const fs::path& path : fs::recursive_directory_iterator(tree)) {
    if (path.filename() == ninja_log_name) logs.push_back(path.lexically_relative(tree));
  }
  return logs;
}

std::string Relocation::apply(std::string_view text) const { return replace_all(text, from_, to_); }

std::string Relocation::apply_to_file(const fs::path& name, std::string_view contents) const {
  std::string moved = apply(contents);
  if (name.filename() != ninja_log_name) return moved;
  std::string log;
  for (const llvm::StringRef line : llvm::split(llvm::StringRef(moved).rtrim('\n'), '\n')) {
    const auto [start, hash] = line.rsplit('\t');
    const auto known = command_hashes_.find(std::string_view(hash));
    log +=
        (known != command_hashes_.end() ? start.str() + '\t' + known->second : line.str()) + '\n';
  }
  return log;
}

Relocation Relocation::reversed() const {
  Relocation back(to_, from_);
  for (const auto& [theirs, own] : command_hashes_) back.command_hashes_[own] = theirs;
  return back;
}

void Relocation::learn_from_ninja(std::string_view log_at_from, std::string_view log_at_to) {
  const std::string moved = apply(log_at_from);
  const auto own = hashes_by_output(log_at_to);
  for (const auto& [output, hash] : hashes_by_output(moved)) {
    if (own.contains(output)) command_hashes_[hash.str()] = own.at(output);
  }
}

}  // namespace aprkit::detail
