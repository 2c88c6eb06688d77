#include "saves/pack/contents.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "saves/pack/names.hpp"
#include "text/wording.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_pack_name = 1'024;

bool is_clutter(const std::string& name) {
    const std::string path = "/" + folded(name);
    return path.find("/.") != std::string::npos || (path + "/").find("/__macosx/") != std::string::npos;
}

std::string too_many_files() {
    return fmt::format(
        "this has more than the limit of {} files; give the levels, 1,000 at most, a folder of their own",
        with_commas(max_pack_files));
}

/// Returns its index. Some tools update a zip by adding to it, so of two files with one name the later counts.
std::size_t add_pack_file(PackFile file, PackContents& contents) {
    const auto [known, is_new] = contents.by_name.emplace(file.name, contents.files.size());
    contents.by_folded_name.emplace(folded(file.name), known->second);
    if (is_new) {
        contents.files.push_back(std::move(file));
    } else {
        contents.left_out.push_back({file.name, "it is an earlier copy of a file that the pack has twice"});
        contents.files[known->second] = std::move(file);
    }
    return known->second;
}

std::string zip_refusal(const ZipReader& zip) {
    if (!zip.error.empty()) return zip.error;
    if (zip.entries.size() > max_pack_files) return too_many_files();
    std::uint64_t room = max_pack_bytes;
    for (const ZipEntry& entry : zip.entries) {
        if (entry.is_encrypted) return "this zip is encrypted; zip the folder again without a password";
        if (entry.name.size() > longest_pack_name)
            return fmt::format("a name in this zip is over the limit of {} bytes", with_commas(longest_pack_name));
        if (entry.size > room) {
            return fmt::format("this zip unpacks to more than the limit of {} MiB; zip only the levels",
                               max_pack_bytes >> 20);
        }
        room -= entry.size;
    }
    return {};
}

/// Some tools begin every name with a slash, and mean the top of the zip.
std::optional<std::string> zip_path_inside(std::string_view name) {
    name.remove_prefix(std::min(name.find_first_not_of("/\\"), name.size()));
    return path_inside(composed(name));
}

/// The second byte of a Japanese or Chinese letter can be that of a backslash. Read in the wrong code page, 十.toml
/// becomes a hidden file in a folder, so the reading that hides the fewest files goes first.
void put_fullest_first(std::vector<std::vector<std::string>>& readings) {
    if (readings.size() == 1) return;
    const auto files_kept = [](const std::vector<std::string>& reading) {
        return std::ranges::count_if(reading, [](const std::string& name) {
            const std::optional<std::string> path = zip_path_inside(name);
            return path && !is_clutter(*path);
        });
    };
    const auto fullest = std::ranges::max_element(readings, {}, files_kept);
    std::rotate(readings.begin(), fullest, fullest + 1);
}

/// Where no one code page fits every name, a backslash between a letter and a bare extension is still no folder's.
std::string with_letter_unsplit(std::string name) {
    const std::size_t dot = name.find_last_of("./\\");
    if (dot != std::string::npos && dot >= 2 && name.substr(dot - 1, 2) == "\\." && !is_ascii(name[dot - 2]))
        name[dot - 1] = '_';
    return name;
}

void add_from_disk(const fs::directory_entry& entry, const fs::path& top, PackContents& contents) {
    const std::string name = entry.path().lexically_relative(top).generic_string();
    std::error_code error;
    const fs::path target = entry.is_symlink(error) ? fs::canonical(entry, error) : entry.path();
    if (error || !path_inside(target.lexically_relative(top).generic_string())) {
        contents.left_out.push_back({name, "it is a link to nothing inside the pack; put the file itself there"});
    } else if (entry.is_regular_file(error)) {
        add_pack_file({name, entry.file_size(error), [target] { return read_file(target); }}, contents);
    }
}

}  // namespace

const PackFile* PackContents::find(std::string_view path) const {
    const std::optional<std::string> name = by_name.contains(std::string(path)) ? std::string(path) : path_inside(path);
    if (!name) return nullptr;
    if (const auto exact = by_name.find(*name); exact != by_name.end()) return &files[exact->second];
    const auto alike = by_folded_name.find(folded(*name));
    return alike != by_folded_name.end() ? &files[alike->second] : nullptr;
}

FileContent PackContents::read(std::string_view path) const {
    if (const PackFile* file = find(path)) return file->read();
    return {.error = path_inside(path) ? "the pack has no such file" : "it is outside the pack, which must hold it"};
}

PackContents list_pack_folder(const fs::path& folder) {
    PackContents contents;
    std::error_code error;
    const fs::path top = fs::canonical(folder, error);
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator entry(top, error), end; !error && entry != end; entry.increment(error)) {
        if (++seen > max_pack_files) return {.error = too_many_files()};
        if (is_clutter(entry->path().filename().string())) {
            entry.disable_recursion_pending();
        } else {
            add_from_disk(*entry, top, contents);
        }
    }
    if (error) return {.error = "cannot read the folder: " + error.message()};
    return contents;
}

PackContents list_pack_zip(std::unique_ptr<std::istream> stream) {
    const auto zip = std::make_shared<ZipReader>(std::move(stream));
    PackContents contents{.error = zip_refusal(*zip)};
    if (!contents.error.empty()) return contents;
    std::vector<std::string> stored_names;
    for (const ZipEntry& entry : zip->entries) stored_names.push_back(entry.name);
    std::vector<std::vector<std::string>> readings = readings_of(stored_names);
    put_fullest_first(readings);

    for (std::size_t n = 0; n < stored_names.size(); ++n) {
        const std::optional<std::string> name = zip_path_inside(with_letter_unsplit(readings.front()[n]));
        if (!name) {
            contents.left_out.push_back({readings.front()[n], "its path leads outside the pack"});
        } else if (name->empty() || name->ends_with('/') || is_clutter(*name)) {
            continue;
        } else if (zip->entries[n].is_link) {
            contents.left_out.push_back({*name, "it is a link; zip the file itself"});
        } else {
            const std::size_t index =
                add_pack_file({*name, zip->entries[n].size, [zip, n] { return zip->read(n); }}, contents);
            // If the guess at the code page is wrong, pack.toml and the maps still find their files.
            for (const std::vector<std::string>& reading : std::span(readings).subspan(1))
                contents.by_folded_name.emplace(folded(zip_path_inside(reading[n]).value_or(*name)), index);
        }
    }
    return contents;
}

}  // namespace coop
