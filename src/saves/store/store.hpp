// The player's folder, for the files that can be merged. A save never replaces a file: it is merged into it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "saves/store/merge.hpp"

namespace coop {

/// Something about a file that the player must be told.
struct Trouble {
    enum Kind : std::uint8_t { Unreadable, Newer, Damaged, SetAside, Unwritten };
    Kind kind = Unreadable;
    std::string file;
    std::string detail;  ///< The system's error or, for a file that was set aside, its new name.
};

class Store {
public:
    /// With an empty `folder`, what is saved lasts only as long as the store.
    explicit Store(std::filesystem::path folder) : folder_(std::move(folder)) {}
    const std::filesystem::path& folder() const { return folder_; }

    /// The file with whatever is waiting to be saved in it, or nothing if there is none that can be read.
    std::optional<std::string> read(const std::string& name) const;
    bool has(const std::string& name) const;

    /// Sets the file aside if it is damaged, and reports what would stop a save.
    void inspect(const std::string& name);

    /// Merges `bytes`, which came from `base`, into the file. If that fails they wait for `save_waiting`.
    std::optional<Trouble> save(const std::string& name, const std::string& bytes, const std::string& base = {});
    /// Returns what still cannot be saved.
    std::vector<Trouble> save_waiting();
    std::vector<std::string> waiting() const;

    /// Sets the records, the rush's bests and the best runs aside under one number, or else changes nothing.
    bool reset();

    /// What `inspect` and `reset` met, and the damaged files that a save has set aside.
    std::vector<Trouble> take_troubles() { return std::exchange(troubles_, {}); }

private:
    struct Change {
        std::string base, bytes;
    };
    struct Found {
        std::optional<std::string> bytes;
        std::optional<Trouble> obstacle;  ///< Why the file must be left as it is.
    };

    // The folder is locked for these two.
    Found find_for_writing(const std::string& name);
    std::optional<Trouble> write_waiting(const std::string& name);

    std::filesystem::path folder_;
    std::map<std::string, Change> waiting_;
    std::vector<Trouble> troubles_;
};

}  // namespace coop
