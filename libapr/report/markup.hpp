#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "report/fields.hpp"

namespace aprkit::detail {

/// A piece of HTML. Any string that becomes one is escaped, so text cannot turn into tags by
/// oversight.
class Markup {
public:
  using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

  Markup() = default;
  // NOLINTBEGIN(google-explicit-constructor)
  Markup(const std::string& text);
  Markup(const char* text) : Markup(std::string(text)) {}
  // NOLINTEND(google-explicit-constructor)

  friend Markup element(const char* tag, Attributes attributes, const Markup& content);

  Markup& operator+=(const Markup& more) {
    html_ += more.html_;
    return *this;
  }
  friend Markup operator+(Markup first, const Markup& second) { return std::move(first += second); }

  [[nodiscard]] bool empty() const { return html_.empty(); }
  [[nodiscard]] const std::string& html() const { return html_; }

private:
  std::string html_;
};

Markup element(const char* tag, Markup::Attributes attributes, const Markup& content);
inline Markup element(const char* tag, const Markup& content) { return element(tag, {}, content); }

/// Nothing, if there is no content.
Markup section(const std::string& title, const Markup& content);
/// A word that is coloured by what it says: a status, verdict or finding.
Markup badge(const std::string& word);
Markup table(std::initializer_list<const char*> headings, const Markup& rows);
Markup row(std::initializer_list<Markup> cells);
/// Any JSON: objects as lists of terms, and arrays of objects as tables.
Markup outline(Fields value);

}  // namespace aprkit::detail
