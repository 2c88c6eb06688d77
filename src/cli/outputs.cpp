#include "cli/outputs.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>

#include "cli/console.hpp"
#include "files/disk.hpp"
#include "files/replay/replay.hpp"
#include "files/text/encoding.hpp"
#include "files/text/unicode.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

/// Its one true path and, if it exists, its inode, which hard links share. A pipe or a device has nothing to lose.
std::vector<std::string> identities(const fs::path& file) {
    std::error_code error;
    const fs::path true_path = fs::weakly_canonical(fs::absolute(link_target(file), error), error);
    struct stat status {};
    if (stat(file.c_str(), &status) != 0) return {error ? file.string() : true_path.string()};
    if (!S_ISREG(status.st_mode)) return {};
    return {true_path.string(), fmt::format("{}:{}", status.st_dev, status.st_ino)};
}

/// Whether the line begins a level's `map` or `things`. Every level has one or the other.
bool begins_level_contents(std::string_view line) {
    std::string key = lower_case(line.substr(0, line.find_first_of("=]")));
    if (key.size() == line.size()) return false;
    std::erase_if(key, [](char c) { return std::string_view("[\"' \t").find(c) != std::string_view::npos; });
    return key == "map" || key == "things";
}

/// It is not parsed, because a level with mistakes in it is still someone's work.
bool holds_level(const fs::path& file) {
    if (std::error_code absent; !fs::is_regular_file(file, absent)) return false;
    const FileContent content = read_file(file);
    const std::string& bytes = content.bytes;
    if ((bytes.empty() && content.error.empty()) || is_replay(bytes) || bytes.starts_with("\x89PNG")) return false;
    if (is_named_as_level(file) || is_named_as_level(link_target(file))) return true;
    const std::string text = decode(bytes).text;
    for (std::string_view rest = text; !rest.empty();) {
        if (begins_level_contents(take_line(rest))) return true;
    }
    return text.find("tilewidth") != std::string::npos;  // Tiled's maps and tilesets have it, in XML and in JSON.
}

void refuse_output(const fs::path& output, const std::string& role) {
    print_error(output, fmt::format("this is {}: give the output another name", role));
}

}  // namespace

void OutputGuard::add(const fs::path& file, const std::string& role) {
    for (const std::string& identity : identities(file)) roles_.emplace(identity, role);
}

void OutputGuard::add_input(const fs::path& file) { add(file, "a file that the command reads"); }

void OutputGuard::add_level(const fs::path& file, const Loaded& loaded) {
    add(file, "the level itself");
    for (const fs::path& other : loaded.other_files) add_input(other);
}

void OutputGuard::add_standard_output() { add("/dev/stdout", "where the command prints"); }

bool OutputGuard::is_taken(const fs::path& output) const {
    return std::ranges::any_of(identities(output), [&](const std::string& identity) {
        const auto found = roles_.find(identity);
        if (found != roles_.end()) refuse_output(output, found->second);
        return found != roles_.end();
    });
}

bool OutputGuard::claim(const fs::path& output) {
    if (output.empty()) return true;
    if (is_taken(output)) return false;
    if (holds_level(output)) {
        refuse_output(output, "a level");
        return false;
    }
    add(output, "another of the command's outputs");
    return true;
}

}  // namespace coop
