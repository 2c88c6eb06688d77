// The part of tiled.hpp that needs no parser, and so is in the browser's build too.
#include "files/text/unicode.hpp"
#include "files/tiled/tiled.hpp"

namespace coop {

FileContent read_ordinary_file(const std::filesystem::path& path) {
    std::error_code reported_on_reading;
    if (std::filesystem::is_other(path, reported_on_reading)) return {.error = "it is not an ordinary file"};
    return read_file(path);
}

std::vector<std::filesystem::path> list_ordinary_folder(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        paths.push_back(entry->path());
    return paths;
}

bool is_tiled_map(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".tmx" || extension == ".tmj" || extension == ".json" || extension == ".xml";
}

bool holds_tiled_map(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    bytes = trimmed(bytes);
    return (bytes.starts_with('<') || bytes.starts_with('{')) && bytes.find("tilewidth") != std::string_view::npos;
}

}  // namespace coop
