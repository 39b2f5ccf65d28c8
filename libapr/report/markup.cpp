#include "report/markup.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

namespace aprkit::detail {

Markup::Markup(const std::string& text) {
  for (const char byte : as_utf8(text)) {
    const auto code = static_cast<unsigned char>(byte);
    if (std::string_view("&<>\"'").find(byte) != std::string_view::npos) {
      html_ += fmt::format("&#{};", code);
    } else if (code < ' ' && byte != '\n' && byte != '\t') {
      // Unicode has a picture of each control character.
      html_ += fmt::format("&#{};", 0x2400 + code);
    } else {
      html_ += byte;
    }
  }
}

Markup element(const char* tag, Markup::Attributes attributes, const Markup& content) {
  Markup whole;
  whole.html_ = std::string("<") + tag;
  for (const auto& [name, value] : attributes)
    whole.html_ += fmt::format(R"( {}="{}")", name, Markup(value).html_);
  // A browser drops one line end after `<pre>`.
  whole.html_ +=
      fmt::format(">{}{}</{}>", std::string_view(tag) == "pre" ? "\n" : "", content.html_, tag);
  return whole;
}

Markup section(const std::string& title, const Markup& content) {
  return content.empty() ? content : element("section", element("h2", title) + content) + "\n";
}

Markup badge(const std::string& word) {
  return element("span", {{"class", "badge"}, {"data-word", word}}, word);
}

Markup table(std::initializer_list<const char*> headings, const Markup& rows) {
  if (rows.empty()) return rows;
  Markup head;
  for (const char* heading : headings) head += element("th", heading);
  return element("table", element("tr", head) + rows);
}

Markup row(std::initializer_list<Markup> cells) {
  Markup content;
  for (const Markup& cell : cells) content += element("td", cell);
  return element("tr", content) + "\n";
}

namespace {

Markup outline_of_items(const std::vector<Fields>& items) {
  std::set<std::string> columns;
  for (const Fields item : items) {
    for (const std::string& name : item.names()) columns.insert(name);
  }
  Markup content;
  if (columns.empty()) {
    for (const Fields item : items) content += Markup(content.empty() ? "" : ", ") + outline(item);
    return content;
  }
  for (const std::string& name : columns) content += element("th", name);
  content = element("tr", content);
  for (const Fields item : items) {
    Markup cells;
    for (const std::string& name : columns) cells += element("td", outline(item[name]));
    content += element("tr", cells) + "\n";
  }
  return element("table", content);
}

}  // namespace

Markup outline(Fields value) {
  if (const std::vector<Fields> items = value.items(); !items.empty())
    return outline_of_items(items);
  Markup terms;
  for (const std::string& name : value.names()) {
    if (const Markup own = outline(value[name]); !own.empty())
      terms += element("dt", name) + element("dd", own);
  }
  if (!terms.empty()) return element("dl", terms);
  const std::string text = value.text();
  return text.find('\n') == std::string::npos ? Markup(text) : element("pre", text);
}

}  // namespace aprkit::detail
