#pragma once

#include <cstddef>
#include <functional>
#include <random>
#include <string>
#include <string_view>

#include <aprkit/aprkit.hpp>

#include "catch.hpp"
#include "process/scratch.hpp"
#include "source/syntax/read_program.hpp"

namespace aprkit::test {

using namespace detail;

/// A temporary folder, with these files in it.
class Folder {
public:
  explicit Folder(const Overlay& files = {});

  [[nodiscard]] const fs::path& path() const { return path_; }
  void write(const std::string& name, std::string_view contents) const;
  [[nodiscard]] std::string read(const std::string& name) const { return read_file(path_ / name); }
  /// Runs a shell command here and returns what it prints; a failure fails the test.
  [[nodiscard]] std::string shell(const std::string& command) const;
  /// For `main.c` and the folder `tests`.
  [[nodiscard]] Request request(const std::string& cflags = "") const;

private:
  Scratch scratch_;
  fs::path path_;
};

/// The first site whose text begins with `start`.
Node site_at(Program program, std::string_view start);
/// Replaces the first `from` in the program's last file.
Edit splice_at(Program program, std::string_view from, std::string to);

/// One source file, `main.c`, as Clang reads it.
class Parsed {
public:
  explicit Parsed(const std::string& source);

  [[nodiscard]] Program program() const { return Program(*read_.program); }
  [[nodiscard]] Node site(std::string_view start) const { return site_at(program(), start); }
  [[nodiscard]] Edit splice(std::string_view from, std::string to) const {
    return splice_at(program(), from, std::move(to));
  }
  [[nodiscard]] const std::vector<std::string>& problems() const { return read_.problems; }

private:
  ReadProgram read_;
};

/// The message of the `Error` that `work` throws; empty if it throws none.
std::string error_from(const std::function<void()>& work);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Seeded choices for property tests.
class Dice {
public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  std::size_t below(std::size_t bound) { return engine_() % bound; }
  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(items.size())];
  }
  /// Up to `most` of `pieces`, one after another.
  std::string text(const std::vector<std::string>& pieces, std::size_t most);

private:
  std::mt19937 engine_;
};

}  // namespace aprkit::test
