#include "support/log.hpp"

#include <regex>

#include <aprkit/error.hpp>

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("the file gets every line with its time, and the caller gets the messages", "[support]") {
  const Folder folder;
  std::vector<std::pair<LogLevel, std::string>> heard;
  Request request{.log_file = folder.path() / "log"};
  request.on_message = [&](LogLevel level, std::string_view text) {
    heard.emplace_back(level, text);
  };

  CHECK(error_from([&] {
          with_log(request, "trial", [](const std::shared_ptr<Log>& log) -> int {
            log->write(LogLevel::detail, "{} and %s stay text");
            log->write(LogLevel::warning, "once");
            log->write(LogLevel::warning, "once");
            throw Error("it broke");
          });
        }) == "it broke");

  CHECK(heard ==
        decltype(heard){{LogLevel::detail, "{} and %s stay text"}, {LogLevel::warning, "once"}});
  const std::regex time(R"(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{3})");
  CHECK(std::regex_replace(folder.read("log"), time, "T") ==
        "T trace   aprkit " + std::string(version()) +
            " starts trial\nT debug   {} and %s stay text\nT warning once\nT error   it broke\n");
}

TEST_CASE("a log file that cannot be written is refused", "[support]") {
  const Folder folder;
  CHECK(contains(error_from([&] { const Log log({.log_file = folder.path() / "absent/log"}); }),
                 "--log-file"));
}

TEST_CASE("what the caller's callback throws reaches the caller", "[support]") {
  Request request;
  request.on_message = [](LogLevel, std::string_view) { throw Error("enough"); };
  CHECK(error_from([&] { Log(request).write(LogLevel::info, "text"); }) == "enough");
}

}  // namespace aprkit::test
