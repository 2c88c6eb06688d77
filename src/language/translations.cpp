#include "language/translations.hpp"

#include <algorithm>
#include <mutex>
#include <nlohmann/json.hpp>
#include <set>

#include "language/translate.hpp"
#include "platform/disk.hpp"

namespace coop {
namespace {

/// The language is global, as gettext's is: every function that makes a label would otherwise have to be handed it.
struct LanguageInUse {
    std::mutex mutex;
    std::shared_ptr<const Translations> translations = std::make_shared<const Translations>();
};

LanguageInUse& language_in_use() {
    static LanguageInUse language;
    return language;
}

std::set<std::string_view> placeholders_in(std::string_view text) {
    std::set<std::string_view> found;
    for (std::size_t open = 0; (open = text.find('{', open)) != std::string_view::npos; ++open) {
        const std::size_t close = text.find_first_of("{}", open + 1);
        if (close != std::string_view::npos && text[close] == '}') found.insert(text.substr(open, close + 1 - open));
    }
    return found;
}

void add_entry(const nlohmann::json& entry, Translations& into) {
    const std::string english = entry.at("msgid"), many = entry.value("msgid_plural", english);
    if (english.empty()) return;  // The header.
    std::vector<std::string> texts;
    for (const auto& field : entry.items()) {
        if (field.key().starts_with("msgstr")) texts.push_back(field.value());
    }
    if (std::ranges::any_of(texts, &std::string::empty))
        return into.faults.push_back("a plural form of \"" + english + "\" is untranslated");
    const std::set<std::string_view> wanted = placeholders_in(many);
    if (std::ranges::all_of(texts, [&](const std::string& text) { return placeholders_in(text) == wanted; })) {
        into.messages[{entry.value("msgctxt", ""), english}] = std::move(texts);
        return;
    }
    std::string fault = "the translation of \"" + english + "\" must have exactly these placeholders:";
    for (const std::string_view name : wanted) (fault += ' ') += name;
    into.faults.push_back(wanted.empty() ? fault + " none" : fault);
}

/// "pt-BR.UTF-8" is "pt_br".
std::string plain_locale(std::string_view locale) {
    std::string name(locale.substr(0, locale.find_first_of(".@")));
    for (char& c : name) c = c == '-' ? '_' : c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return name;
}

}  // namespace

std::optional<Translations> parse_translations(std::string_view json, const std::string& code) try {
    Translations words{.code = code};
    if (code == english_code) return words;
    const nlohmann::json file = nlohmann::json::parse(json);
    file.at("plural_forms").get_to(words.plural_forms);
    for (const nlohmann::json& entry : file.at("entries")) add_entry(entry, words);
    return words;
} catch (const nlohmann::json::exception&) {
    return std::nullopt;
}

std::vector<std::string> languages_in(const std::filesystem::path& folder) {
    std::vector<std::string> codes{std::string(english_code)};
    for (const std::filesystem::path& file : list_folder(folder)) {
        const std::string code = file.stem().string();
        if (file.extension() == ".json" && !code.starts_with('.') && code != english_code) codes.push_back(code);
    }
    std::sort(codes.begin() + 1, codes.end());
    return codes;
}

std::optional<std::string> matching_language(std::string_view locale, std::span<const std::string> codes) {
    for (std::string name = plain_locale(locale);; name.resize(name.rfind('_'))) {
        if (const auto found = std::ranges::find(codes, name, plain_locale); found != codes.end()) return *found;
        if (name.find('_') == std::string::npos) return std::nullopt;
    }
}

std::string preferred_language(std::span<const std::string> locales, std::span<const std::string> codes) {
    for (const std::string& locale : locales) {
        if (const std::optional<std::string> code = matching_language(locale, codes)) return *code;
    }
    return std::string(english_code);
}

void use_translations(Translations translations) {
    const std::scoped_lock lock(language_in_use().mutex);
    language_in_use().translations = std::make_shared<const Translations>(std::move(translations));
}

std::shared_ptr<const Translations> current_translations() {
    const std::scoped_lock lock(language_in_use().mutex);
    return language_in_use().translations;
}

std::string own_language_name() {
    // Translators: not the word "English", but what your language calls itself. Options shows it.
    std::string name = tr_in("the name of this language", "English");
    const std::string code = current_translations()->code;
    return name == "English" && code != english_code ? code : name;
}

}  // namespace coop
