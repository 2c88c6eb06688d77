#include "language/translations.hpp"

#include <mutex>

#include "language/translate.hpp"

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

}  // namespace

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
