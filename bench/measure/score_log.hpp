#pragma once

#include <map>
#include <string>

#include "json_lines.hpp"
#include "label.hpp"
#include "options.hpp"
#include "table.hpp"

namespace bench {

struct Score {
  std::string subject;
  Verdict verdict;
  Figure first_patch_seconds;
  Figure build_seconds;
  Figure peak_mib;
  /// For people to read: bytes that are not UTF-8 are replaced in the log.
  std::string diff;
};

/// The scores so far, kept as JSON lines in the file of --log if there is one.
class ScoreLog {
public:
  /// Throws if the file has another format, or was written under other options, since their results
  /// must not be mixed. A last line that was cut short is removed.
  explicit ScoreLog(const Options& options);

  /// Null if the subject has no score yet. Valid for as long as the log.
  const Score* find(const std::string& subject) const;
  const Score& add(const Score& score);

private:
  JsonLines lines_;
  std::string settings_;
  std::map<std::string, Score> scores_;
};

}  // namespace bench
