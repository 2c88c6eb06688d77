// Proving a pack's levels, and handing the pack to the player as a zip.
#include "app/library/pack_maker.hpp"
#include "language/browser_words.hpp"
#include "text/unicode.hpp"
#include "ui/question.hpp"
#include "ui/widgets.hpp"

namespace coop {

void PackMaker::prove(bool then_export) {
    if (draft_.levels.empty()) return app.tell(tr("Put at least one level in the pack first."));
    exports_when_proved_ = then_export;
    if (is_proving()) return;
    std::vector<std::filesystem::path> levels;
    for (const std::string& level : draft_.levels) levels.push_back(path_of(level));
    prover_.start(std::move(levels));
}

bool PackMaker::update(double /*seconds*/, bool on_top) {
    app.tune = Tune::Map;
    // Under a question it does not go on, so that its own question never lands on top of another.
    if (!on_top || !prover_.update()) return false;
    if (!is_proving()) finish_proving();
    return true;
}

void PackMaker::finish_proving() {
    const auto standing = [this](const std::string& level) { return prover_.result_of(path_of(level))->standing; };
    const auto worst = std::ranges::max_element(draft_.levels, {}, standing);
    if (standing(*worst) <= Standing::NoGoal)
        return exports_when_proved_ ? export_zip() : app.tell(tr("Every level that has a goal can be won."));

    order_pager_.show(static_cast<std::size_t>(worst - draft_.levels.begin()));
    const Placeholder level{"level", isolated(title_of(*worst))},
        why{"why", printable(prover_.result_of(path_of(*worst))->why)};
    if (standing(*worst) == Standing::Faulty)
        return app.warn(tr("{level} must be mended or taken out before the pack is exported. {why}", {level, why}));
    // Translators: the solver looks for a way to win.
    const std::string doubt = tr("{level} is not proved winnable. The solver says: {why}.", {level, why});
    if (!exports_when_proved_) return app.warn(doubt);
    app.open<Question>(tr("Export the pack as it is?"), doubt,
                       std::vector<Question::Answer>{{tr("Back")}, {tr("Export it anyway"), [this] { export_zip(); }}});
}

// The texts are the ones that were proved, even if a file has been saved again since.
void PackMaker::export_zip() {
    std::vector<std::string> texts;
    for (const std::string& level : draft_.levels) {
        const ProvedLevel* proved = prover_.result_of(path_of(level));
        if (proved == nullptr) return prove(true);
        texts.push_back(proved->text);
    }
    const FileContent zip = zip_pack_draft(draft_, texts);
    const std::string stem = file_stem_for(draft_.name), name = (stem.empty() ? "pack" : stem) + ".zip";
    const Written written = zip.error.empty() ? app.host.export_file(name, zip.bytes) : Written{name, zip.error};
    const Placeholder file{"file", isolated(printable(written.path.string()))};
    if (!written.error.empty())
        return app.warn(tr("The pack was not exported. {file}: {error}.", {file, {"error", written.error}}));
    app.open<Question>(
        tr("The pack is ready"),
        has_browser_words()
            ? tr("It is in your downloads as\n{file}\nSend it to a friend, who can choose it with Open a file.", {file})
            : tr("It is saved as\n{file}\nSend it to a friend, who can drop it on the game's window.", {file}),
        std::vector<Question::Answer>{{tr("Back")}});
}

}  // namespace coop
