// Making new inputs; generator.cpp reads and checks them.

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <utility>

#include "evidence/inputs/generator.hpp"

namespace aprkit::detail {

/// Goes through a document in order, so that each size is settled before what it counts.
class Generator::Writer {
public:
  Writer(const Generator& generator, Document start, Random& random)
      : generator_(generator), document_(std::move(start)), random_(random) {}

  /// `changes` says of each token in turn whether it is drawn anew.
  Document run(bool is_near, const std::function<bool()>& changes) {
    is_near_ = is_near;
    for (std::size_t section = 0; section < document_.size(); ++section) {
      const Section& own = generator_.format_[section];
      Lines& lines = document_[section];
      resize(lines, own.lines, [&] { return lines.empty() ? Line() : random_.pick(lines); });
      used_.clear();
      for (Line& line : lines) {
        resize(line, own.width, [] { return std::string(); });
        for (std::size_t column = 0; column < line.size(); ++column)
          settle(generator_.field(section, column), line, column,
                 changes() || line[column].empty());
      }
      for (std::size_t column = 0; column < own.field_count(); ++column)
        sort_if_usual(section, column);
    }
    return std::move(document_);
  }

private:
  template <class Items, class Make>
  void resize(Items& items, const Extent& extent, Make make) {
    std::size_t size = extent.in(document_).value_or(items.size());
    if (extent.kind == Extent::Kind::free && size > 0 && random_.happens(is_near_ ? 0.1 : 0.5))
      size =
          is_near_ ? std::max<std::size_t>(1, size - 1 + random_.below(3)) : 1 + random_.below(8);
    const auto anywhere = [&](std::size_t places) {
      return items.begin() + static_cast<std::ptrdiff_t>(random_.below(places));
    };
    while (items.size() > size) items.erase(anywhere(items.size()));
    while (items.size() < size) {
      auto item = make();
      items.insert(extent.kind == Extent::Kind::fixed ? items.end() : anywhere(items.size() + 1),
                   std::move(item));
    }
  }

  /// Whether this document keeps a field's relations. The more tokens have shown them, the less
  /// likely they are chance. `evidence` is what one token is worth, in bits.
  bool keeps(const InputField& field, int relation, double evidence) {
    const auto [entry, is_new] = kept_.try_emplace({&field, relation});
    if (is_new)
      entry->second = random_.happens(
          1 / (1 + (3 * std::exp2(-evidence * static_cast<double>(field.seen.size())))));
    return entry->second;
  }

  void settle(const InputField& field, Line& line, std::size_t column, bool changes) {
    std::string& token = line[column];
    if (field.seen.empty()) {
      token = "1";
    } else if (field.kind == InputField::Kind::integer) {
      settle_integer(field, line, column, changes);
    } else if (field.kind == InputField::Kind::real) {
      if (changes) token = field.draw_real(random_);
    } else {
      const bool is_near = is_near_ && !token.empty();
      if (token.empty()) token = random_.pick(field.seen);
      const auto length =
          field.length ? Extent{Extent::Kind::sized, 0, *field.length}.in(document_) : std::nullopt;
      while (length > token.size())
        token.insert(random_.below(token.size() + 1), 1, random_.pick(field.alphabet));
      token.resize(std::max<std::size_t>(1, length.value_or(token.size())));
      if (changes) token = field.draw_word(token, is_near, generator_.literals_, random_);
    }
  }

  void settle_integer(const InputField& field, Line& line, std::size_t column, bool changes) {
    std::optional<std::int64_t> floor;
    std::optional<std::int64_t> ceiling;
    int relation = 0;
    for (const Slot slot : field.ceilings) {
      const auto bound = value_of(slot, document_);
      if (bound && keeps(field, ++relation, 1))
        ceiling = std::min(*bound, ceiling.value_or(*bound));
    }
    for (const Slot slot : field.floors) {
      if (keeps(field, ++relation, 0.5)) floor = std::max(floor, value_of(slot, document_));
    }
    if (field.follows_neighbour && keeps(field, ++relation, 1))
      floor = std::max(floor, integer_in(line[column - 1]));
    const bool is_distinct = field.is_distinct && keeps(field, ++relation, 0.25);

    std::vector<std::int64_t>& used = used_[&field];
    std::int64_t value = integer_in(line[column]).value_or(0);
    std::vector<std::int64_t> landmarks{value};
    if (!is_near_ || random_.happens(0.5))
      landmarks = random_.happens(0.6) ? written_ : generator_.literals_.numbers;
    constexpr int most_tries = 12;
    for (int tries = 0; tries < most_tries; ++tries) {
      const bool fits = value >= floor.value_or(value) && value <= ceiling.value_or(value) &&
                        (!is_distinct || std::ranges::count(used, value) == 0);
      if (fits && !std::exchange(changes, false)) break;
      changes = false;
      value = field.draw_integer(floor, ceiling, landmarks, random_);
    }
    used.push_back(value);
    written_.push_back(value);
    line[column] = std::to_string(value);
  }

  void sort_if_usual(std::size_t section, std::size_t column) {
    const InputField& field = generator_.field(section, column);
    if (!field.is_sorted || !keeps(field, -1, 0.7)) return;
    const auto value = [](const std::string& token) { return integer_in(token); };
    if (generator_.format_[section].has_columns()) {
      std::ranges::stable_sort(document_[section], {},
                               [&](const Line& line) { return value(line[column]); });
    } else {
      for (Line& line : document_[section]) std::ranges::sort(line, {}, value);
    }
  }

  const Generator& generator_;
  Document document_;
  Random& random_;
  bool is_near_ = false;
  std::map<std::pair<const InputField*, int>, bool> kept_;
  /// The numbers so far: of each field in this section, and of all.
  std::map<const InputField*, std::vector<std::int64_t>> used_;
  std::vector<std::int64_t> written_;
};

Document Generator::fresh(Random& random) const {
  return Writer(*this, random.pick(examples_), random).run(false, [] { return true; });
}

std::vector<Document> Generator::with_token(const Document& document, const std::string& token,
                                            Random& random) const {
  constexpr std::int64_t largest_count = 2000;
  const auto number = integer_in(token);
  std::vector<Document> documents;
  for (std::size_t section = 0; section < document.size(); ++section) {
    const std::size_t columns =
        document[section].empty()
            ? 0
            : std::min(fields_[section].size(), document[section].back().size());
    for (std::size_t column = 0; column < columns; ++column) {
      const InputField& own = field(section, column);
      if (own.is_name || (own.kind != InputField::Kind::word && !number) ||
          (own.is_size && number > largest_count) ||
          (own.kind == InputField::Kind::word && number && !own.covers(token)))
        continue;
      Document changed = document;
      changed[section].back()[column] = token;
      documents.push_back(
          Writer(*this, std::move(changed), random).run(true, [] { return false; }));
    }
  }
  return documents;
}

Document Generator::vary(Document document, Random& random) const {
  std::size_t tokens = 1;
  for (const Lines& section : document) {
    for (const Line& line : section) tokens += line.size();
  }
  // The first few tokens mean the most, and would seldom be drawn among many.
  const std::size_t first = random.below(std::max<std::size_t>(1, tokens - 1));
  const std::size_t second =
      random.happens(0.5) ? first : random.below(std::min<std::size_t>(tokens, 4));
  std::size_t position = 0;
  return Writer(*this, std::move(document), random).run(true, [&] {
    const std::size_t own = position++;
    return own == first || own == second;
  });
}

}  // namespace aprkit::detail
