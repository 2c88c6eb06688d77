// The files of a folder or a zip, behind one face. Nothing outside the pack can be reached through it.
#pragma once

#include <functional>
#include <map>

#include "saves/pack/zip.hpp"

namespace coop {

constexpr std::size_t max_pack_bytes = std::size_t{256} << 20;
constexpr std::size_t max_pack_files = 50'000;

struct PackFile {
    std::string name;  ///< Its path from the top of the pack, with forward slashes.
    std::uint64_t size = 0;
    std::function<FileContent()> read;
};

struct LeftOut {
    std::string name, why;
};

struct PackContents {
    std::vector<PackFile> files;  ///< Hidden files and what macOS adds to a zip are not among them.
    std::vector<LeftOut> left_out;
    std::string error;  ///< Why it could not be listed.

    /// The file at that path or, failing that, at one that Windows or macOS would take for the same. It may be null.
    const PackFile* find(std::string_view path) const;
    FileContent read(std::string_view path) const;

    std::map<std::string, std::size_t> by_name, by_folded_name;  ///< Indices into `files`.
};

PackContents list_pack_folder(const std::filesystem::path& folder);
PackContents list_pack_zip(std::unique_ptr<std::istream> stream);

}  // namespace coop
