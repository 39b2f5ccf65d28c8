#include "support/log.hpp"

#include <algorithm>
#include <fstream>

#include <spdlog/details/null_mutex.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/ostream_sink.h>

#include <aprkit/error.hpp>

#include "support/files.hpp"

namespace aprkit::detail {
namespace {

spdlog::level::level_enum spdlog_level(LogLevel level) {
  if (level == LogLevel::detail) return spdlog::level::debug;
  return level == LogLevel::info ? spdlog::level::info : spdlog::level::warn;
}

/// Hands the messages that have a `LogLevel` to the caller.
class CallbackSink : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
public:
  explicit CallbackSink(std::function<void(LogLevel, std::string_view)> callback)
      : callback_(std::move(callback)) {}

protected:
  void sink_it_(const spdlog::details::log_msg& message) override {
    for (const LogLevel level : {LogLevel::detail, LogLevel::info, LogLevel::warning}) {
      if (spdlog_level(level) == message.level)
        callback_(level, {message.payload.data(), message.payload.size()});
    }
  }
  void flush_() override {}

private:
  std::function<void(LogLevel, std::string_view)> callback_;
};

/// Each line is flushed, so that the log of a run that was killed is whole. A disk that fills up
/// ends the log and not the run.
spdlog::sink_ptr file_sink(const fs::path& path) {
  struct File {
    std::ofstream stream;
    spdlog::sinks::ostream_sink_st sink{stream, true};
  };
  const auto file = std::make_shared<File>();
  file->stream.open(path, std::ios::binary);
  if (!file->stream) {
    throw Error(fmt::format("cannot write the log to {}: {}.\nGive --log-file another path.",
                            path.string(), last_error()));
  }
  file->sink.set_pattern("%Y-%m-%d %H:%M:%S.%e %-7l %v");
  return {file, &file->sink};
}

}  // namespace

// The logger is not entered in spdlog's registry, which is global and belongs to the caller.
Log::Log(const Request& request) : logger_(std::make_shared<spdlog::logger>("aprkit")) {
  if (!request.log_file.empty()) logger_->sinks().push_back(file_sink(request.log_file));
  if (request.on_message)
    logger_->sinks().push_back(std::make_shared<CallbackSink>(request.on_message));
  logger_->set_level(spdlog::level::trace);
  // spdlog would print what the callback throws, and drop it.
  logger_->set_error_handler([](const std::string& /*what*/) { throw; });
}

void Log::write(LogLevel level, std::string_view message) {
  const std::scoped_lock lock(mutex_);
  if (level == LogLevel::warning) {
    if (std::ranges::find(warnings_, message) != warnings_.end()) return;
    warnings_.emplace_back(message);
  }
  logger_->log(spdlog_level(level), spdlog::string_view_t(message));
}

void Log::write_step(std::string_view step) {
  const std::scoped_lock lock(mutex_);
  logger_->log(spdlog::level::trace, spdlog::string_view_t(step));
}

void Log::write_failure(std::string_view message) {
  const std::scoped_lock lock(mutex_);
  logger_->log(spdlog::level::err, spdlog::string_view_t(message));
}

std::vector<std::string> Log::warnings() const {
  const std::scoped_lock lock(mutex_);
  return warnings_;
}

}  // namespace aprkit::detail
