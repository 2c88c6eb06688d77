#include "saves/key_script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "text/encoding.hpp"
#include "text/unicode.hpp"
#include "text/wording.hpp"

namespace coop {
namespace {

/// `where` is a part of the script's text.
struct ScriptError {
    std::string_view where;
    std::string message;
};

std::optional<ScriptError> read_keys(std::string_view text, Keys& keys) {
    while (true) {
        const std::string_view word = text.substr(0, text.find('+'));
        const std::string name = lower_case(word);
        if (const auto known = std::ranges::find(key_names, name); known != key_names.end()) {
            keys |= 1U << (known - key_names.begin());
        } else if (name != "none") {
            std::vector<std::string_view> names(key_names.begin(), key_names.end());
            names.emplace_back("none");
            const std::string what = word.empty() ? "a key is missing" : "unknown key " + in_quotes(word);
            return ScriptError{word, what + "; " + suggest(word, names)};
        }
        if (word.size() == text.size()) return std::nullopt;
        text.remove_prefix(word.size() + 1);
    }
}

std::optional<ScriptError> read_run(std::string_view word, std::int32_t ticks_left, KeyRun& run) {
    const std::size_t star = word.find('*');
    if (star == std::string_view::npos) {
        return ScriptError{word,
                           in_quotes(word) + " has no count of ticks; write KEYS*TICKS without spaces: right+up*30"};
    }
    if (auto error = read_keys(word.substr(0, star), run.keys)) return error;
    const std::string_view count = word.substr(star + 1);
    if (count.empty() || count.find_first_not_of("0123456789") != std::string_view::npos) {
        return ScriptError{count,
                           fmt::format("{} is not a count of ticks; write a whole number: right*30", in_quotes(count))};
    }
    if (std::from_chars(count.data(), count.data() + count.size(), run.ticks).ec != std::errc{} ||
        run.ticks > ticks_left) {
        return ScriptError{
            count, fmt::format("the script is longer than the limit of {} ticks", with_commas(max_script_ticks))};
    }
    return std::nullopt;
}

std::optional<ScriptError> read_runs(std::string_view text, std::vector<KeyRun>& runs) {
    constexpr std::string_view gaps = " \t\n";
    if (trimmed(text).empty())
        return ScriptError{text, "the key script is empty; write runs such as \"right*30 none*10\""};
    std::int32_t ticks_left = max_script_ticks;
    for (std::size_t at = text.find_first_not_of(gaps); at < text.size(); at = text.find_first_not_of(gaps, at)) {
        const std::string_view word = text.substr(at, text.find_first_of(gaps, at) - at);
        KeyRun run;
        if (auto error = read_run(word, ticks_left, run)) return error;
        if (run.ticks > 0) runs.push_back(run);
        ticks_left -= run.ticks;
        at += word.size();
    }
    return std::nullopt;
}

std::string format_keys(Keys keys) {
    std::string text;
    for (std::size_t bit = 0; bit < key_names.size(); ++bit) {
        if ((keys >> bit & 1) != 0) text += fmt::format("{}{}", text.empty() ? "" : "+", key_names[bit]);
    }
    return text.empty() ? "none" : text;
}

}  // namespace

KeyScript parse_key_script(std::string_view bytes, const std::string& name) {
    const Decoded decoded = decode(bytes);
    if (!decoded.error.empty()) return {.error = Diagnostic{.message = decoded.error, .file = name}};
    // Nothing in a script is free text, so whatever looks like a key, a space or a star is one.
    const std::string text = plain_form(decoded.text);
    KeyScript script;
    const std::optional<ScriptError> fault = read_runs(text, script.runs);
    if (!fault) return script;
    const Source place = place_after({1, 1}, {text.data(), fault->where.data()});
    Diagnostic error{.source = place, .message = fault->message, .file = name};
    quote_lines({&error, 1}, text);
    return {.error = std::move(error)};
}

std::string format_key_script(std::span<const KeyRun> runs, std::size_t player) {
    std::vector<KeyRun> joined;
    for (const KeyRun run : runs) append(joined, {keys_of(player, run.keys), run.ticks});
    std::string text;
    for (const KeyRun run : joined)
        text += fmt::format("{}{}*{}", text.empty() ? "" : " ", format_keys(run.keys), run.ticks);
    return text.empty() ? "none*0" : text;
}

std::vector<KeyRun> played_together(std::span<const std::vector<KeyRun>> scripts) {
    // Each player's keys change at the start of each of its runs, and at the end of its script.
    std::vector<std::pair<std::int32_t, Keys>> changes;
    for (std::size_t player = 0; player < scripts.size(); ++player) {
        std::int32_t tick = 0;
        for (const KeyRun run : scripts[player]) {
            changes.emplace_back(tick, keys_for(player, run.keys));
            changes.emplace_back(tick += run.ticks, keys_for(player, run.keys));
        }
    }
    std::ranges::sort(changes);
    std::vector<KeyRun> together;
    Keys held = key::none;
    std::int32_t since = 0;
    for (const auto& [tick, toggled] : changes) {
        append(together, {held, tick - since});
        held ^= toggled;
        since = tick;
    }
    return together;
}

std::int32_t ticks_in(std::span<const KeyRun> runs) {
    std::int32_t ticks = 0;
    for (const KeyRun run : runs) ticks += run.ticks;
    return ticks;
}

std::int32_t idle_ticks_of(std::span<const KeyRun> script) {
    std::int32_t ticks = 0;
    for (const KeyRun stretch : script) {
        if (stretch.keys != key::none) return ticks;
        ticks += stretch.ticks;
    }
    return 0;
}

std::int32_t clock_ticks_of(std::span<const KeyRun> script) { return ticks_in(script) - idle_ticks_of(script); }

}  // namespace coop
