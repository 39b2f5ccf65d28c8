#include <stdexcept>

#include <fmt/format.h>

#include <aprkit/edit.hpp>

#include "support/text.hpp"

namespace aprkit {

Edit::Edit(Kind kind, Node site, std::string text)
    : kind_(kind), file_(site.file()), range_(site.range()), site_(site), text_(std::move(text)) {
  if (!site.is_site()) {
    throw std::invalid_argument(fmt::format("a statement edit at {}:{} needs a node that is a site",
                                            file_.path(), site.line()));
  }
  text_ = std::string(detail::trim(text_));
  if (text_.empty() && kind != Kind::remove) {
    throw std::invalid_argument(
        fmt::format("a statement edit at {}:{} has no text", file_.path(), site.line()));
  }
}

Edit::Edit(SourceFile file, ByteRange range, std::string text)
    : kind_(Kind::splice), file_(file), range_(range), text_(std::move(text)) {
  if (range.begin > range.end || range.end > file.text().size()) {
    throw std::invalid_argument(
        fmt::format("bytes {} to {} are not in {}", range.begin, range.end, file.path()));
  }
}

Edit Edit::replace(Node site, std::string statements) {
  return {Kind::replace, site, std::move(statements)};
}

Edit Edit::remove(Node site) { return {Kind::remove, site, ""}; }

Edit Edit::insert_before(Node site, std::string statements) {
  return {Kind::insert_before, site, std::move(statements)};
}

Edit Edit::insert_after(Node site, std::string statements) {
  return {Kind::insert_after, site, std::move(statements)};
}

Edit Edit::splice(SourceFile file, ByteRange range, std::string text) {
  return {file, range, std::move(text)};
}

}  // namespace aprkit
