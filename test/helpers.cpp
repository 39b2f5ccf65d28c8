#include "helpers.hpp"

#include <cstdlib>
#include <stdexcept>

#include "support/shell.hpp"

namespace aprkit::test {

Folder::Folder(const Overlay& files) : path_(scratch_.path() / "folder") {
  fs::create_directory(path_);
  for (const auto& [name, contents] : files) write(name, contents);
}

void Folder::write(const std::string& name, std::string_view contents) const {
  fs::create_directories((path_ / name).parent_path());
  write_file(path_ / name, contents);
}

std::string Folder::shell(const std::string& command) const {
  const std::string line =
      "cd " + quote_word(path_.string()) + " && (" + command + ") >../out 2>&1";
  const int status = std::system(line.c_str());
  std::string output = read("../out");
  INFO(command << "\n" << output);
  REQUIRE(status == 0);
  return output;
}

Request Folder::request(const std::string& cflags) const {
  Request result;
  result.input =
      LooseFiles{.files = {"main.c"}, .tests = "tests", .cflags = cflags, .working_folder = path_};
  result.budget = Seconds(600);
  result.jobs = 2;
  return result;
}

Node site_at(Program program, std::string_view start) {
  for (const Node site : program.sites()) {
    if (site.text().starts_with(start)) return site;
  }
  throw std::logic_error("no site begins with " + std::string(start));
}

Edit splice_at(Program program, std::string_view from, std::string to) {
  const SourceFile file = program.files().back();
  const std::size_t begin = file.text().find(from);
  return Edit::splice(file, {begin, begin + from.size()}, std::move(to));
}

Parsed::Parsed(const std::string& source) {
  const Folder folder(Overlay{{"main.c", source}});
  const Request request;
  read_ = read_program(
      {{folder.path(), folder.path() / "main.c", {}}}, {folder.path(), folder.path()},
      [](const auto&, auto) { return true; }, 1, RunControl(request, Seconds(600)));
}

std::string error_from(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

std::string Dice::text(const std::vector<std::string>& pieces, std::size_t most) {
  std::string result;
  for (std::size_t count = below(most + 1); count > 0; --count) result += pick(pieces);
  return result;
}

}  // namespace aprkit::test
