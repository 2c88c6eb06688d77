#include "editor/packs/pack_draft.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "platform/new_file.hpp"
#include "saves/pack/contents.hpp"
#include "saves/pack/manifest.hpp"
#include "saves/pack/names.hpp"
#include "saves/pack/proof.hpp"
#include "text/encoding.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

PackDraft read_pack_draft(const fs::path& file) {
    const FileContent content = read_file(file);
    Findings findings;
    const Manifest manifest = read_manifest(decode(content.bytes).text, findings);
    PackDraft draft{file, manifest.name.empty() ? file.stem().string() : manifest.name, manifest.author};
    draft.version = manifest.version;
    draft.description = manifest.description;
    draft.error = findings.playable()   ? content.error
                  : has_browser_words() ? tr("it has errors; press New pack to make it again")
                                        : tr("it has errors; mend it in a text editor, or remove it");
    for (const ListedLevel& level : manifest.levels.value_or(std::vector<ListedLevel>{}))
        draft.levels.push_back(fs::path(level.name).filename().string());
    return draft;
}

std::string draft_text(const PackDraft& draft, std::span<const std::string> levels) {
    Manifest manifest{draft.name, draft.author, std::nullopt, draft.version, draft.description};
    if (!levels.empty()) manifest.levels.emplace();
    for (const std::string& level : levels) manifest.levels->push_back({level});
    return manifest_text(manifest);
}

/// Names that stay apart from each other and from pack.toml on any system that the zip is unpacked on.
std::vector<std::string> names_in_zip(std::span<const std::string> levels) {
    std::set<std::string> taken{std::string(manifest_name)};
    std::vector<std::string> names;
    for (const std::string& level : levels) {
        std::string stem = file_stem_for(fs::path(level).stem().string());
        if (stem.empty()) stem = "level";
        std::string name = stem + ".toml";
        for (int n = 2; !taken.insert(folded(name)).second; ++n) name = fmt::format("{}-{}.toml", stem, n);
        names.push_back(std::move(name));
    }
    return names;
}

Standing standing_of(const SolvedText& solved) {
    if (!solved.error.empty()) return Standing::Faulty;
    if (!solved.has_goal) return Standing::NoGoal;
    if (solved.solution.verdict == Verdict::Won) return Standing::Won;
    return solved.solution.verdict == Verdict::Impossible ? Standing::Impossible : Standing::GaveUp;
}

std::filesystem::file_time_type last_saved(const std::filesystem::path& level) {
    std::error_code absent;
    return last_write_time(level, absent);
}

}  // namespace

std::vector<PackDraft> pack_drafts_in(const fs::path& folder) {
    std::vector<PackDraft> drafts;
    for (const fs::path& path : list_folder(folder)) {
        if (path.extension() == ".toml") drafts.push_back(read_pack_draft(path));
    }
    std::ranges::sort(drafts, {}, [](const PackDraft& draft) { return std::tie(draft.name, draft.file); });
    return drafts;
}

std::string save_pack_draft(PackDraft& draft, const fs::path& folder) {
    if (folder.empty()) return tr("there is no folder for the player's files");
    const std::string text = draft_text(draft, draft.levels);
    if (!draft.file.empty()) return write_file(draft.file, text);
    const Written written = write_under_free_name(folder / "draft.toml", text);
    if (written.error.empty()) draft.file = written.path;
    return written.error;
}

std::string rename_in_pack_drafts(const fs::path& folder, const std::string& from, const std::string& to) {
    std::string error;
    for (PackDraft& draft : pack_drafts_in(folder)) {
        if (!draft.error.empty() || std::ranges::count(draft.levels, from) == 0) continue;
        std::ranges::replace(draft.levels, from, to);
        std::erase(draft.levels, "");
        if (std::string why = save_pack_draft(draft, folder); !why.empty()) error = std::move(why);
    }
    return error;
}

FileContent zip_pack_draft(const PackDraft& draft, std::span<const std::string> texts, const fs::path& folder) {
    const std::vector<std::string> names = names_in_zip(draft.levels);
    std::vector<NamedBytes> files{{std::string(manifest_name), draft_text(draft, names)}};
    std::size_t size = files[0].bytes.size();
    for (std::size_t n = 0; n < names.size(); ++n) {
        FileContent proof = read_ordinary_file(folder / proof_name(draft.levels[n]));
        size += texts[n].size() + proof.bytes.size();
        if (size > max_pack_bytes) return {.error = too_large(max_pack_bytes)};
        files.push_back({names[n], texts[n]});
        if (proof.error.empty()) files.push_back({proof_name(names[n]).generic_string(), std::move(proof.bytes)});
    }
    return zip_bytes(files);
}

void PackProver::start(std::vector<std::filesystem::path> levels) {
    stop();
    levels_ = std::move(levels);
}

void PackProver::stop() {
    job_.reset();
    levels_.clear();
    done_ = 0;
}

bool PackProver::update() {
    if (!is_running() || (job_ && !job_->is_done())) return false;
    job_ ? note(job_->take()) : begin_level(levels_[done_]);
    return true;
}

void PackProver::begin_level(const std::filesystem::path& level) {
    const std::filesystem::file_time_type changed = last_saved(level);
    FileContent content = read_file(level);
    LevelToSolve source = with_proof(std::move(content.bytes), level);
    const auto known = results_.find(level);
    if (!content.error.empty()) {
        results_[level] = {Standing::Faulty, content.error, {}, changed};
    } else if (known != results_.end() && !source.text.empty() && known->second.source == source) {
        known->second.changed = changed;
    } else {
        results_.erase(level);
        in_hand_ = {.source = std::move(source), .changed = changed};
        job_.emplace(*background_, in_hand_.source);
        return;
    }
    ++done_;
}

void PackProver::note(const SolvedText& solved) {
    in_hand_.standing = standing_of(solved);
    in_hand_.why = solved.error.empty() ? tr(solved.solution.reason) : solved.error;
    if (in_hand_.standing == Standing::Won) in_hand_.ticks = solved.solution.route.size() - 1;
    results_[levels_[done_++]] = std::exchange(in_hand_, {});
    job_.reset();
}

void PackProver::forget_changed() {
    std::erase_if(results_, [](const auto& entry) { return entry.second.changed != last_saved(entry.first); });
}

const ProvedLevel* PackProver::result_of(const std::filesystem::path& level) const {
    const auto found = results_.find(level);
    return found != results_.end() ? &found->second : nullptr;
}

}  // namespace coop
