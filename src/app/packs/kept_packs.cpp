#include "app/packs/kept_packs.hpp"

#include <algorithm>

#include "language/browser_words.hpp"
#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "text/diagnostic.hpp"
#include "text/natural_order.hpp"
#include "text/unicode.hpp"
#include "ui/question.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

bool is_under_my_levels(const App& app, const Pack& pack) {
    std::error_code absent;
    const fs::path whole = (fs::absolute(pack.path, absent) / "").lexically_normal();
    return fs::equivalent(whole.parent_path().parent_path(), app.profile.levels_folder(), absent);
}

void report_keeping(App& app, const Written& written) {
    written.error.empty() ? app.tell_when_stored(tr("This pack is now under More levels, in My levels."))
                          : app.warn(shown_path(written.path) + ": " + written.error);
}

}  // namespace

std::vector<fs::path> packs_in(const fs::path& folder) {
    std::vector<fs::path> packs = list_folder(folder);
    std::erase_if(packs, [](const fs::path& path) {
        std::error_code absent;
        if (path.filename().string().starts_with('.')) return true;
        if (!fs::is_directory(path, absent)) return lower_case(path.extension().string()) != ".zip";
        return levels_in(path).empty();
    });
    std::ranges::sort(packs, natural_less);
    return packs;
}

bool can_keep(const App& app, const Pack& pack) {
    return !app.profile.folder().empty() && !is_under_my_levels(app, pack);
}

bool can_remove(const App& app, const Pack& pack) {
    std::error_code absent;
    return is_under_my_levels(app, pack) && fs::is_regular_file(pack.path, absent);
}

void keep_pack(App& app, const Pack& pack) {
    const auto packed = std::make_shared<const Packed>(zip_pack(pack));
    if (packed->bytes.empty())
        return app.warn(first_error_text(shown_path(first_error(packed->diagnostics).file), packed->diagnostics));
    const std::string stem = file_stem_for(pack.name);
    const fs::path path = app.profile.levels_folder() / ((stem.empty() ? "pack" : stem) + ".zip");
    const auto keep_beside = [&app, path, packed] { report_keeping(app, write_under_free_name(path, packed->bytes)); };
    if (std::error_code absent; !fs::exists(path, absent)) return keep_beside();
    if (read_file(path, packed->bytes.size()).bytes == packed->bytes) return report_keeping(app, {path});
    const auto replace = [&app, path, packed] { report_keeping(app, {path, write_file(path, packed->bytes)}); };
    app.open<Question>(
        tr("Replace the pack?"),
        tr("My levels already has a different pack named {pack}. Records stay on every level that has "
           "not changed.",
           {{"pack", isolated(path.stem().string())}}),
        std::vector<Question::Answer>{{tr("Keep both"), keep_beside}, {tr("Replace it"), replace}, {tr("Back")}});
}

void offer_to_remove(App& app, const Pack& pack) {
    const auto remove = [&app, path = pack.path] {
        std::error_code error;
        fs::remove(path, error);
        error ? app.warn(shown_path(path) + ": " + lower_case(error.message())) : app.close();
    };
    app.open<Question>(tr("Remove this pack?"),
                       tr("{file} will be deleted from My levels. Your records stay, in case you play it again.",
                          {{"file", isolated(printable(pack.path.filename().string()))}}),
                       std::vector<Question::Answer>{{tr("Back")}, {tr("Remove this pack"), remove}});
}

}  // namespace coop
