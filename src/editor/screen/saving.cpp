// The editor's file: saving, changes made outside, recovery and the questions that go with them.
#include <utility>

#include "editor/library/level_files.hpp"
#include "editor/screen/screen.hpp"
#include "language/translate.hpp"
#include "ui/dialogs.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

using Answers = std::vector<Question::Answer>;

/// The write waits for the disk, so it is put off during a drag, though not for long.
constexpr double seconds_before_recovery = 0.5, seconds_before_recovery_in_a_drag = 5;

}  // namespace

bool EditorScreen::is_saved() const {
    return storage_.on_disk() == editor_.document.bytes() && !storage_.is_temporary() && storing() == Storing::Done;
}

bool EditorScreen::is_at_risk(const std::string& bytes) const {
    const bool was_refused = (storing() == Storing::Pending ? last_outcome_ : storing()) == Storing::Failed;
    return was_refused || (storage_.on_disk() ? bytes != *storage_.on_disk() : bytes != starter_level());
}

bool EditorScreen::save() {
    if (!settings_.accept() || follow_file()) return false;
    const bool copies = storage_.needs_copy(), was_temporary = storage_.is_temporary();
    const std::string error = is_saved() && !copies ? "" : storage_.save(editor_.document.bytes());
    save_failed_ = !error.empty();
    if (save_failed_) {
        screens.warn(tr("Not saved. {error}. Your work is still here.", {{"error", error}}));
        return false;
    }
    const Placeholder file{"file", path().filename().string()};
    note_saved(was_temporary ? tr("Saved under My levels as {file}", {file})
               : copies      ? tr("That level is read-only, so a copy is saved under My levels as {file}", {file})
                             : tr("Saved {file}", {file}));
    return true;
}

void EditorScreen::note_saved(const std::string& message) {
    save_failed_ = false;
    awaits_storing_ = true;
    unchanged_ = editor_.document.bytes();
    watcher_.watch({path()});
    if (app.is_held(opened_as_)) app.level_moved(opened_as_, path());  // So that the next edit makes no second copy.
    screens.tell_when_stored(message);
    follow_storing();
}

// A save that a browser fails to store is unsaved work again, until a later try succeeds.
void EditorScreen::follow_storing() {
    const Storing now = storing();
    awaits_storing_ = now != Storing::Done;
    // Writing the recovery file makes storing pending again, so only a new outcome may lead to a write.
    if (now != Storing::Pending && std::exchange(last_outcome_, now) != now) write_recovery();
}

void EditorScreen::take_text(std::string bytes) {
    settings_.stop_typing();
    editor_.replace(std::move(bytes));
    settings_.follow_selection();
    write_recovery();  // Under a test run, the editor gets no frames in which to.
}

void EditorScreen::ask_to_save_as() {
    const Snapshot& now = editor_.document.snapshot();
    screens.open<NamePrompt>(tr("Save as"),
                             tr("The level takes this name, and is saved under My levels as a new file."),
                             now.parses() ? now.level.name : path().stem().string(),
                             [this](const std::string& typed) { return save_as(level_name_from(typed)); });
}

std::string EditorScreen::save_as(const std::string& name) {
    const std::filesystem::path folder = app.profile.levels_folder();
    const Written place = place_for_level(folder.empty() ? path().parent_path() : folder, name, {});
    if (!place.error.empty()) return place.error;
    editor_.document.end_step();
    name_level(editor_.document, name);
    if (std::string error = storage_.save_as(place.path, editor_.document.bytes()); !error.empty()) {
        editor_.document.cancel_step();
        return error;
    }
    editor_.document.end_step();
    note_saved(tr("Saved {file}", {{"file", path().filename().string()}}));
    return {};
}

bool EditorScreen::follow_file() {
    if (!storage_.look_again()) return false;
    const bool both_changed = std::exchange(unchanged_, *storage_.on_disk()) != editor_.document.bytes();
    if (unchanged_ == editor_.document.bytes()) return false;
    const auto take_theirs = [this] {
        editor_.replace(unchanged_);
        screens.tell(tr("Reloaded {file}", {{"file", path().filename().string()}}));
    };
    if (!both_changed) {
        take_theirs();
        return false;
    }
    ask(screens, tr("The file has changed"),
        tr("Another program saved this level while you had changes here. If you load the file, Undo brings "
           "your changes back. If you keep yours, your next save replaces the file."),
        {{tr("Load the file"), take_theirs}, {tr("Keep my changes")}});
    return true;
}

// The recovered work is restored before the question is asked, so dismissing the question cannot lose it.
void EditorScreen::offer_recovery() {
    const Recovered work = *std::exchange(recovered_, {});
    editor_.replace(work.bytes);
    const auto discard = [this] {
        editor_.replace(unchanged_);
        write_recovery();
    };
    Answers answers{{tr("Keep the changes")}, {tr("Go back to the file"), discard}};
    std::string text =
        tr("The editor last ended with changes to this level that were not saved. They are showing now, and "
           "the file is as it was.");
    if (!storage_.on_disk()) {
        text =
            tr("The editor last ended with this level unsaved. It is showing now, and has no file until you save it.");
        answers[1].label = tr("Discard the changes");
    } else if (work.file_has_changed) {
        text =
            tr("The editor last ended with changes to this level that were not saved. They are showing now, but the "
               "file has been changed since, and saving them would replace it.");
        answers.insert(answers.begin(), {tr("Save them under another name"), [this] { ask_to_save_as(); }});
    }
    ask(screens, tr("Unsaved work was found"), text, std::move(answers));
}

void EditorScreen::keep_recovery(double seconds) {
    if (version_kept_ == version()) return;
    seconds_unkept_ += seconds;
    const bool dragging = editor_.drag().type != Drag::None;
    if (seconds_unkept_ >= (dragging ? seconds_before_recovery_in_a_drag : seconds_before_recovery)) write_recovery();
}

void EditorScreen::write_recovery() {
    if (recovered_) return;  // It has not been offered yet.
    version_kept_ = version();
    seconds_unkept_ = 0;
    const std::string bytes = work();
    if (discarding_ || !is_at_risk(bytes)) return storage_.forget_recovery();
    const std::string error = storage_.keep_for_recovery(bytes);
    if (!std::exchange(recovery_failed_, !error.empty()) && !error.empty())
        screens.warn(tr("Unsaved work cannot be kept for recovery, so save often: {error}.", {{"error", error}}));
}

void EditorScreen::ask_before(const std::function<void()>& leaving) {
    const auto save_first = [this, leaving] {
        if (save()) leaving();
    };
    const auto discard = [this, leaving] {
        discarding_ = true;
        leaving();
    };
    ask(screens, tr("Save your changes?"),
        tr("{file} has changes that are not saved.", {{"file", isolated(path().filename().string())}}),
        {{storage_.is_temporary() ? tr("Keep in My levels") : tr("Save"), save_first},
         {tr("Discard the changes"), discard},
         {tr("Keep editing")}});
}

void EditorScreen::close() {
    const auto go = [this] { screens.close(); };
    has_work() ? ask_before(go) : go();
}

bool EditorScreen::may_quit() {
    settings_.accept();
    if (discarding_ || !has_work()) return true;
    if (screens.top_is<Question>()) return false;
    // The question closes itself before it calls back, so only the screens that are open now need closing.
    ask_before([this, open = static_cast<int>(screens.depth())] { screens.close(open); });
    return false;
}

}  // namespace coop
