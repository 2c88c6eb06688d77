#include "language/po_file.hpp"

#include <gettext-po.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <set>
#include <stdexcept>

#include "language/plural_rule.hpp"

namespace coop {
namespace {

/// The library's error handlers take no pointer of ours, so they leave the first complaint here.
thread_local std::string po_complaint;

void note_po_error(int severity, po_message_t, const char*, std::size_t line, std::size_t, int, const char* text) {
    if (severity != PO_SEVERITY_WARNING && po_complaint.empty())
        po_complaint = (line == static_cast<std::size_t>(-1) ? "" : "line " + std::to_string(line) + ": ") + text;
    if (severity == PO_SEVERITY_FATAL_ERROR) throw std::runtime_error(po_complaint);  // It may not return.
}

void note_po_errors(int severity, po_message_t message, const char* file, std::size_t line, std::size_t column,
                    int multiline, const char* text, po_message_t, const char*, std::size_t, std::size_t, int,
                    const char*) {
    note_po_error(severity, message, file, line, column, multiline, text);
}

using ParsedPo = std::unique_ptr<po_file, decltype(&po_file_free)>;

ParsedPo parsed_po(const std::filesystem::path& file) {
    std::string start(3, '\0');
    if (!std::ifstream(file, std::ios::binary).read(start.data(), 3))
        throw std::runtime_error("it is empty or cannot be read");
    if (start == "\xEF\xBB\xBF" || start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF"))
        throw std::runtime_error("gettext cannot read a byte order mark; save it as UTF-8 without one");
    static constexpr po_xerror_handler handler{note_po_error, note_po_errors};
    po_complaint.clear();
    ParsedPo po(po_file_read(file.c_str(), &handler), po_file_free);
    if (!po || !po_complaint.empty()) throw std::runtime_error(po ? po_complaint : "it cannot be read");
    return po;
}

/// What follows `key`, up to a semicolon, in one line of the file's header.
std::string header_value(po_file_t po, const char* line, std::string_view key) {
    const char* header = po_file_domain_header(po, nullptr);
    const std::unique_ptr<char, void (*)(void*)> field(po_header_field(header != nullptr ? header : "", line),
                                                       std::free);
    std::string text = field ? field.get() : "";
    std::erase(text, ' ');
    const std::size_t at = text.find(key);
    return at == std::string::npos ? "" : text.substr(at + key.size(), text.find(';', at) - at - key.size());
}

std::set<std::string_view> placeholders_in(std::string_view text) {
    std::set<std::string_view> found;
    for (std::size_t open = 0; (open = text.find('{', open)) != std::string_view::npos; ++open) {
        const std::size_t close = text.find_first_of("{}", open + 1);
        if (close != std::string_view::npos && text[close] == '}') found.insert(text.substr(open, close + 1 - open));
    }
    return found;
}

std::vector<std::string> texts_of(po_message_t message) {
    if (po_message_msgid_plural(message) == nullptr) return {po_message_msgstr(message)};
    std::vector<std::string> texts;
    while (const char* text = po_message_msgstr_plural(message, static_cast<int>(texts.size())))
        texts.emplace_back(text);
    return texts;
}

void add_po_message(po_message_t message, PoFile& into) {
    const std::string english = po_message_msgid(message);
    std::vector<std::string> texts = texts_of(message);
    if (english.empty() || po_message_is_obsolete(message) != 0 || po_message_is_fuzzy(message) != 0 ||
        std::ranges::all_of(texts, &std::string::empty))
        return;
    if (std::ranges::any_of(texts, &std::string::empty))
        return into.faults.push_back("a plural form of \"" + english + "\" is untranslated");
    const char *many = po_message_msgid_plural(message), *context = po_message_msgctxt(message);
    const std::set<std::string_view> wanted = placeholders_in(many != nullptr ? many : english.c_str());
    if (std::ranges::all_of(texts, [&](const std::string& text) { return placeholders_in(text) == wanted; })) {
        into.translations.messages[{context != nullptr ? context : "", english}] = std::move(texts);
        return;
    }
    std::string fault = "the translation of \"" + english + "\" must have exactly these placeholders:";
    for (const std::string_view name : wanted) (fault += ' ') += name;
    into.faults.push_back(wanted.empty() ? fault + " none" : fault);
}

void read_po_messages(po_file_t po, PoFile& into) {
    const std::string charset = header_value(po, "Content-Type", "charset=");
    if (charset != "UTF-8" && charset != "utf-8")
        throw std::runtime_error("its header must say charset=UTF-8; convert it with msgconv --to-code=UTF-8");
    into.translations.plural_rule = header_value(po, "Plural-Forms", "plural=");
    if (!plural_form(into.translations.plural_rule, 1))
        into.faults.emplace_back("its header needs a rule such as \"Plural-Forms: nplurals=2; plural=n != 1;\"");
    const std::unique_ptr<struct po_message_iterator, decltype(&po_message_iterator_free)> messages(
        po_message_iterator(po, nullptr), po_message_iterator_free);
    while (po_message_t message = po_next_message(messages.get())) add_po_message(message, into);
}

}  // namespace

PoFile read_po_file(const std::filesystem::path& file) {
    PoFile result{.translations = {.code = file.stem().string()}};
    try {
        read_po_messages(parsed_po(file).get(), result);
    } catch (const std::runtime_error& error) {
        result.faults.emplace_back(error.what());
    }
    for (std::string& fault : result.faults) fault.insert(0, file.string() + ": ");
    return result;
}

std::vector<std::string> languages_in(const std::filesystem::path& folder) {
    std::vector<std::string> codes{std::string(english_code)};
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
        const std::string code = entry.path().stem().string();
        if (entry.path().extension() == ".po" && !code.starts_with('.') && code != english_code) codes.push_back(code);
    }
    std::sort(codes.begin() + 1, codes.end());
    return codes;
}

}  // namespace coop
