// Reads PO files, with gettext's libgettextpo. Nothing else in this folder needs a file or a library.
#pragma once

#include <filesystem>

#include "language/translations.hpp"

namespace coop {

struct PoFile {
    Translations translations;        ///< Without the entries that are empty, fuzzy or at fault, which stay English.
    std::vector<std::string> faults;  ///< Each begins with the file's name.
};

/// The file's name, such as ru.po, gives the language's code. Call it from one thread at a time.
PoFile read_po_file(const std::filesystem::path& file);

/// English, and then the code of each PO file in `folder`, sorted.
std::vector<std::string> languages_in(const std::filesystem::path& folder);

}  // namespace coop
