#include "console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <cstdlib>
#include <iostream>

#include <fmt/format.h>

namespace aprkit::driver {
namespace {

constexpr std::chrono::milliseconds redraw_interval(100);
constexpr std::chrono::seconds plain_line_interval(5);

bool stderr_is_terminal() {
  const char* kind = std::getenv("TERM");
  return ::isatty(STDERR_FILENO) == 1 && kind != nullptr && std::string_view(kind) != "dumb";
}

std::size_t terminal_width() {
  winsize size{};
  return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string printable(std::string_view text) {
  std::string result(text);
  std::ranges::replace_if(
      result, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; }, '?');
  return result;
}

}  // namespace

void say(const Options& options, std::string_view text) {
  if (options.verbosity != Verbosity::quiet) print_message(text);
}

void print_message(std::string_view text) { std::cerr << printable(text); }
void print_listing(std::string_view text) { std::cout << printable(text); }

std::string labelled(std::string_view label, std::string_view message) {
  std::string text = fmt::format("{}: ", label);
  const std::string margin(text.size(), ' ');
  for (const char character : message)
    text += character == '\n' ? "\n" + margin : std::string(1, character);
  return text + "\n";
}

Console::Console(Verbosity verbosity) : verbosity_(verbosity), is_terminal_(stderr_is_terminal()) {
  if (verbosity != Verbosity::quiet) {
    ticker_ = std::jthread([this](const std::stop_token& stop) { keep_drawing(stop); });
  }
}

Console::~Console() {
  ticker_ = {};
  erase();
}

void Console::attach(Request& request) {
  if (verbosity_ == Verbosity::quiet) return;
  request.on_progress = [this](const Progress& progress) { update(progress); };
  request.on_message = [this](LogLevel level, std::string_view message) { print(level, message); };
}

void Console::pause() {
  const std::scoped_lock lock(mutex_);
  erase();
  activity_.clear();
}

void Console::update(const Progress& progress) {
  const std::scoped_lock lock(mutex_);
  // "genprog: generation 3" is a step within the phase "genprog".
  const auto phase = [](std::string_view activity) {
    return activity.substr(0, activity.find(':'));
  };
  const bool is_new_phase = phase(progress.activity) != phase(activity_);
  if (activity_.empty())
    start_ = Clock::now() - std::chrono::duration_cast<Clock::duration>(progress.elapsed);
  activity_ = progress.activity;
  progress_ = progress;
  if (is_new_phase) draw();
}

void Console::print(LogLevel level, std::string_view message) {
  if (level == LogLevel::detail && verbosity_ != Verbosity::verbose) return;
  const std::scoped_lock lock(mutex_);
  erase();
  print_message(level == LogLevel::warning ? labelled("warning", message)
                                           : fmt::format("{}\n", message));
}

void Console::keep_drawing(const std::stop_token& stop) {
  std::condition_variable_any stopped;
  std::unique_lock lock(mutex_);
  while (!stopped.wait_for(lock, stop, redraw_interval, [&] { return stop.stop_requested(); })) {
    if (is_terminal_ || Clock::now() - last_line_ >= plain_line_interval) draw();
  }
}

std::string Console::status() const {
  std::string text = fmt::format("[{:.1f} s of {:g}] {}", Seconds(Clock::now() - start_).count(),
                                 std::round(10 * progress_.budget.count()) / 10, activity_);
  if (progress_.candidates > 0) text += fmt::format(", {} tried", progress_.candidates);
  if (progress_.patches > 0) text += fmt::format(", {} found", progress_.patches);
  return text;
}

void Console::draw() {
  if (activity_.empty()) return;
  last_line_ = Clock::now();
  if (is_terminal_) {
    std::cerr << "\r" + printable(status()).substr(0, terminal_width() - 1) + "\x1b[K";
    has_live_line_ = true;
  } else {
    print_message(status() + "\n");
  }
}

void Console::erase() {
  if (has_live_line_) std::cerr << "\r\x1b[K";
  has_live_line_ = false;
}

}  // namespace aprkit::driver
