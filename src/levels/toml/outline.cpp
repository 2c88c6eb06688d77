#include <fmt/format.h>

#include "levels/thing_keys.hpp"
#include "levels/toml/parse.hpp"
#include "levels/toml/tokens.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

/// In keys, values and brackets, each of which costs toml++ a node.
constexpr std::size_t batch_size = 20'000;
constexpr std::size_t most_at_once = 200'000;

bool names_things(const Token& token) {
    const bool in_quotes = token.type == Token::String;
    return token.text.size() <= 8 &&
           lower_case(in_quotes ? token.text.substr(1, token.text.size() - 2) : token.text) == "things";
}

class Outliner {
public:
    Outliner(std::string_view text, Findings& findings) : tokens_(text), findings_(findings), uncopied_(text) {}

    Outline run() && {
        for (Token token = tokens_.next_non_space(); token.type != Token::End; token = tokens_.next_non_space()) {
            // Past such a token there is no telling where entries begin. toml++ reads no further, and says what is
            // wrong.
            if (cannot_stand_here(token)) break;
            follow_things(token);
            count(token);
            check_limits(token.source);
            if (findings_.stopped()) return {};
            previous_ = token;
        }
        outline_.rest += uncopied_;
        return std::move(outline_);
    }

private:
    /// Whether `token` shows that a bracket is stray or missing.
    bool cannot_stand_here(const Token& token) const {
        if (open_.empty())
            return token.is(']') || token.is('}') || token.is(',') || (token.is('{') && !previous_.is('='));
        return open_.back().is('[') ? token.is('}') || token.is('=') : token.is(']') || token.type == Token::LineEnd;
    }

    void count(const Token& token) {
        const bool opens = token.is('[') || token.is('{');
        const bool names = token.type == Token::Word || token.type == Token::String;
        const auto dots = token.type == Token::Word ? static_cast<std::size_t>(std::ranges::count(token.text, '.')) : 0;
        if (opens) open_.push_back(token);
        if (token.is(']') || token.is('}')) open_.pop_back();
        dots_ = names ? dots_ + dots : 0;
        if (opens || names) nodes_ += 1 + dots;
    }

    void check_limits(Source at) {
        if (open_.size() > max_depth) {
            findings_.fatal(at, fmt::format("brackets are nested deeper than the limit of {}", max_depth));
        } else if (dots_ >= max_depth) {
            findings_.fatal(at, fmt::format("this dotted key is deeper than the limit of {} parts", max_depth));
        } else if (outline_.things > max_things) {
            findings_.fatal(at, too_many_things());
        } else if (nodes_ > most_at_once && in_list_ && open_.size() > 1 && open_[1].is('[')) {
            findings_.fatal(
                open_[1].source,
                fmt::format("this [ puts more than the limit of {} keys and values in one entry of 'things'; delete it",
                            with_commas(most_at_once)));
        } else if (nodes_ > most_at_once) {
            findings_.fatal(at, fmt::format("there are more than the limit of {} keys and values here; only 'things' "
                                            "may be long, with up to {} entries",
                                            with_commas(most_at_once), with_commas(max_things)));
        }
    }

    void follow_things(const Token& token) {
        if (open_.empty() && previous_.type == Token::LineEnd) {
            begin_statement(token);
        } else if (in_list_ && open_.size() == 1 && token.type != Token::LineEnd && token.type != Token::Comment) {
            if (token.is(']')) in_list_ = false;
            if (in_list_ && awaits_entry_) begin_entry(token);
            awaits_entry_ = token.is(',');
        }
    }

    void begin_statement(const Token& token) {
        if (token.is('[')) {
            Tokens ahead = tokens_;
            under_header_ = true;
            in_list_ = false;
            if (ahead.next().is('[') && names_things(ahead.next_non_space()) && ahead.next_non_space().is(']'))
                return begin_entry(token);
            batch_start_.reset();
        } else if (!under_header_ && names_things(token)) {
            Tokens ahead = tokens_;
            in_list_ = awaits_entry_ = ahead.next_non_space().is('=') && ahead.next_non_space().is('[');
            batch_start_.reset();
        }
    }

    /// A batch only ends where another entry begins, so the last entry always stays with the rest of the text.
    void begin_entry(const Token& token) {
        ++outline_.things;
        if (batch_start_ && nodes_ - nodes_before_batch_ < batch_size) return;
        if (batch_start_) cut_batch(*batch_start_, token);
        nodes_before_batch_ = nodes_;
        batch_start_ = token;
    }

    void cut_batch(const Token& first, const Token& next) {
        outline_.batches.push_back({{first.text.begin(), next.text.begin()}, first.source, in_list_});
        const std::int32_t lines = next.source.line - first.source.line;
        const std::int32_t columns = next.source.column - (lines > 0 ? 1 : first.source.column);
        outline_.rest.append(uncopied_.begin(), first.text.begin());
        outline_.rest.append(static_cast<std::size_t>(lines), '\n').append(static_cast<std::size_t>(columns), ' ');
        uncopied_ = {next.text.begin(), uncopied_.end()};
        nodes_ = nodes_before_batch_;
    }

    Tokens tokens_;
    Findings& findings_;
    Outline outline_;
    std::string_view uncopied_;
    std::optional<Token> batch_start_;
    std::vector<Token> open_;  ///< The brackets that are open, innermost last.
    Token previous_{Token::LineEnd};
    std::size_t dots_ = 0;
    std::size_t nodes_ = 0, nodes_before_batch_ = 0;  ///< Not counting the batches already cut.
    bool under_header_ = false, in_list_ = false, awaits_entry_ = false;
};

}  // namespace

Outline outline(std::string_view text, Findings& findings) { return Outliner(text, findings).run(); }

}  // namespace coop
