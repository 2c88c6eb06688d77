// What the page can ask about files, links and the level's text. Keep page/core.d.ts in step with it.
#include <emscripten/bind.h>

#include "app/sharing/backup.hpp"
#include "app/sharing/links.hpp"
#include "app/sharing/shown.hpp"
#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "saves/store/merge.hpp"
#include "web/page_words.hpp"
#include "web/wasm/game.hpp"

namespace coop {
namespace {

using emscripten::val;

val byte_array(std::string_view bytes) {
    return val::global("Uint8Array")
        .new_(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

val level_text_object(const BrowserSharing& sharing) {
    const std::optional<LevelText> level = level_text(sharing.app);
    if (!level) return val::undefined();
    val object = val::object(), problems = val::array();
    for (const Diagnostic& diagnostic : level->diagnostics) {
        val problem = val::object();
        problem.set("line", diagnostic.source.line);
        problem.set("column", diagnostic.source.column);
        problem.set("isError", diagnostic.severity == Severity::Error);
        problem.set("text", diagnostic.source.line == 0
                                ? diagnostic.message
                                : tr("Line {line}: {message}",
                                     {{"line", diagnostic.source.line}, {"message", diagnostic.message}}));
        problems.call<void>("push", problem);
    }
    object.set("fileName", level->file_name);
    object.set("text", level->text);
    object.set("problems", problems);
    return object;
}

void open_picked(const BrowserSharing& sharing, const std::string& name, const std::string& bytes, double size) {
    if (size > max_backup_bytes) return sharing.app.warn(name + ": " + too_large(max_backup_bytes));
    open_bytes(sharing.changing(), name, bytes);
}

val merged_bytes(const std::string& name, const std::string& base, const std::string& mine, const std::string& theirs) {
    const std::optional<std::string> both = merged_file(name, base, mine, theirs);
    return both ? byte_array(*both) : val::undefined();
}

}  // namespace

void share_through(App& app, const val& page) {
    app.host.export_file = [page](const std::string& name, std::string_view bytes) {
        page.call<void>("download", name, byte_array(bytes));
        return Written{name};
    };
    app.host.copy_link = [page](const std::string& fragment, const std::string& done) {
        page.call<void>("copyLink", fragment, done);
    };
}

EMSCRIPTEN_BINDINGS(sharing) {
    using Self = BrowserSharing;
    using Words = const std::string&;
    emscripten::class_<Self>("Sharing")
        .function("openFile", &open_picked)
        .function(
            "openLink", +[](Self& self, Words text) { open_link(self.changing(), text); })
        .function(
            "copyLink", +[](Self& self) { copy_link(self.app); })
        .function(
            "download", +[](Self& self) { export_shown(self.app); })
        .function(
            "exportAll", +[](Self& self) { export_backup(self.app); })
        .function(
            "edition", +[](Self& self) { return edition_shown(self.app); })
        .function("levelText", &level_text_object)
        .function(
            "typeText", +[](Self& self, Words text) { type_level_text(self.changing(), text); })
        .function(
            "saveText", +[](Self& self) { save_level_text(self.app); })
        .function(
            "saveSettings", +[](Self& self) { self.app.profile.save_settings(); })
        .function(
            "tell", +[](Self& self, Words message) { self.app.tell(message); })
        .function(
            "messages", +[](Self& self) { return val::array(self.app.messages()); });

    emscripten::constant("mostFileBytes", max_backup_bytes);
    emscripten::function("merge", &merged_bytes);
    emscripten::function(
        "word", +[](Words id, Words file) { return page_word(id, file); });
}

}  // namespace coop
