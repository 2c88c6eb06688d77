#include "web/wasm/game.hpp"

#include <random>

#include "app/menus/title.hpp"
#include "editor/text/snapshot.hpp"
#include "language/translate.hpp"
#include "language/translations.hpp"
#include "render/pixels.hpp"
#include "web/solver_message.hpp"
#include "web/touch_layout.hpp"

namespace coop {
namespace {

using emscripten::val;

constexpr const char *data_folder = "/data", *player_folder = "/player";
constexpr std::size_t most_widths = 4000;

/// A change to one would last only as long as the tab. The editor saves a read-only level under My levels.
void protect_shipped_levels(const std::filesystem::path& folder) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) permissions(entry.path(), std::filesystem::perms::owner_read);
    }
}

template <class Type>
Type field_or(const val& object, const char* name, Type otherwise) {
    const val field = object[name];
    return field.isUndefined() ? otherwise : field.as<Type>();
}

Input::Type input_type(const std::string& name) {
    static const std::map<std::string, Input::Type> types{{"keyDown", Input::KeyDown},
                                                          {"keyUp", Input::KeyUp},
                                                          {"typed", Input::Typed},
                                                          {"pointerMove", Input::PointerMove},
                                                          {"pointerDown", Input::PointerDown},
                                                          {"pointerUp", Input::PointerUp},
                                                          {"wheel", Input::Wheel},
                                                          {"padDown", Input::PadDown},
                                                          {"padUp", Input::PadUp},
                                                          {"padFound", Input::PadFound},
                                                          {"padLost", Input::PadLost},
                                                          {"focusLost", Input::FocusLost},
                                                          {"pasted", Input::Pasted},
                                                          {"composing", Input::Composing},
                                                          {"lean", Input::Lean}};
    return types.at(name);
}

Input input_from(const val& event) {
    return {.type = input_type(event["type"].as<std::string>()),
            .code = field_or(event, "code", 0),
            .letter = field_or<std::string>(event, "letter", "")[0],
            .repeat = field_or(event, "repeat", false),
            .ctrl = field_or(event, "ctrl", false),
            .shift = field_or(event, "shift", false),
            .alt = field_or(event, "alt", false),
            .at = {field_or(event, "x", 0.F), field_or(event, "y", 0.F)},
            .wheel = field_or(event, "wheel", 0.F),
            .text = field_or<std::string>(event, "text", ""),
            .clicks = field_or(event, "clicks", 1),
            .device = field_or(event, "device", 0),
            .lean = {field_or(event, "leanX", 0.F), field_or(event, "leanY", 0.F)}};
}

val audio_object(const AudioOutput& audio) {
    val object = val::object(), sounds = val::array();
    for (const Sound sound : audio.sounds)
        sounds.call<void>("push", val::array(std::vector{static_cast<int>(sound.cue), sound.step}));
    object.set("sounds", sounds);
    object.set("hasTune", audio.tune.has_value());
    object.set("effectsVolume", audio.effects_volume);
    object.set("musicVolume", audio.music_volume);
    object.set("paused", audio.paused);
    return object;
}

val wishes_object(const WindowWishes& wishes) {
    val object = val::object();
    object.set("title", wishes.title);
    object.set("fullScreen", wishes.full_screen);
    object.set("textInput", wishes.text_input);
    const Rect caret = wishes.text_caret;
    object.set("textCaret", val::array(std::vector{caret.x, caret.y, caret.h}));
    object.set("pointer", wishes.pointer);
    object.set("screensaver", wishes.screensaver);
    return object;
}

val rumble_object(const Rumble& rumble) {
    val object = val::object();
    object.set("strength", rumble.strength);
    object.set("milliseconds", rumble.milliseconds);
    object.set("device", rumble.device);
    return object;
}

val touch_buttons_array(const std::vector<TouchButton>& buttons) {
    val array = val::array();
    for (const TouchButton& button : buttons) {
        val object = val::object();
        object.set("name", std::string(button.name));
        object.set("label", button.label);
        object.set("isKey", button.press.is_key());
        object.set("code", button.press.code);
        object.set("lit", button.lit);
        array.call<void>("push", object);
    }
    return array;
}

val touch_object(const TouchLayout& layout) {
    val object = val::object();
    object.set("kind", std::string(layout.kind));
    object.set("size", layout.size);
    object.set("mirrored", layout.mirrored);
    object.set("thumbs", touch_buttons_array(layout.thumbs));
    object.set("tools", touch_buttons_array(layout.tools));
    object.set("lab", touch_buttons_array(layout.lab));
    return object;
}

val targets_array(const Canvas& canvas) {
    val array = val::array();
    for (const auto& [name, rect] : canvas.targets) {
        val object = val::object();
        object.set("name", name);
        object.set("box", val::array(std::vector{rect.x, rect.y, rect.w, rect.h}));
        array.call<void>("push", object);
    }
    return array;
}

val picture_object(DrawList& list, const Canvas& canvas) {
    list.encode(canvas);
    val object = val::object();
    object.set("numbers", emscripten::typed_memory_view(list.numbers.size(), list.numbers.data()));
    object.set("strings", emscripten::typed_memory_view(list.strings.size(),
                                                        reinterpret_cast<const std::uint8_t*>(list.strings.data())));
    return object;
}

}  // namespace

std::future<SolvedText> WorkerBackground::solve(LevelToSolve level, std::stop_token stop) {
    const int id = next_job_++;
    solver_.call<void>("start", id, level.text, level.proof);
    return (jobs_[id] = {std::move(stop)}).answer.get_future();
}

std::future<std::shared_ptr<const Snapshot>> WorkerBackground::read(std::string text, std::string file_name) {
    std::promise<std::shared_ptr<const Snapshot>> answer;
    answer.set_value(std::make_shared<const Snapshot>(text, file_name));
    return answer.get_future();
}

void WorkerBackground::finish(int job, const std::string& message) {
    const SolvedText failed{.solution = {.reason = "the browser could not run the solver"}};
    if (const auto done = jobs_.extract(job))
        done.mapped().answer.set_value(message.empty() ? failed : from_message(message));
}

void WorkerBackground::drop_stopped() {
    std::erase_if(jobs_, [this](const auto& entry) {
        const auto& [id, job] = entry;
        if (job.stop.stop_requested()) solver_.call<void>("stop", id);
        return job.stop.stop_requested();
    });
}

BrowserGame::BrowserGame(val page)
    : page_(std::move(page)),
      background_(std::make_shared<WorkerBackground>(page_["solver"])),
      app_(data_folder, player_folder),
      music_(app_.data / "assets/music") {
    protect_shipped_levels(app_.data / "levels");
    fill_in_host();
    app_.storing = [this] {
        const auto state = page_.call<std::string>("storing");
        return state == "done" ? Storing::Done : state == "pending" ? Storing::Pending : Storing::Failed;
    };
    share_through(app_, page_);
    canvas_.measure = [this](std::string_view text, float size) { return measure(text, size); };
    app_.profile.settings.full_screen = false;  // A page may only fill the screen in answer to a press.
    app_.open<TitleScreen>();
}

void BrowserGame::fill_in_host() {
    Host& host = app_.host;
    host.can_quit = false;
    host.can_fill_screen = page_["canFillScreen"].as<bool>();
    app_.background = background_;
    host.key_name = [this](int key) { return page_.call<std::string>("keyName", key); };
    host.log = [](const std::string& message) { val::global("console").call<void>("warn", message); };
    host.today = [] { return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()); };
    host.random = [] { return std::random_device{}(); };
    host.languages = {std::string(english_code), COINCOOP_LANGUAGES};
    host.system_language =
        preferred_language(emscripten::vecFromJSArray<std::string>(page_["locales"]), host.languages);
    host.load_language = [this](const std::string& code) { page_.call<void>("loadLanguage", code); };
}

float BrowserGame::measure(std::string_view text, float size) {
    if (widths_.size() > most_widths) widths_.clear();
    const auto [known, is_new] = widths_.try_emplace({font_pixels(size, canvas_.density), std::string(text)});
    if (is_new) known->second = page_.call<float>("measure", known->first.second, known->first.first);
    return known->second / canvas_.density;
}

val BrowserGame::frame(const val& input) {
    FrameInput frame{.seconds = input["seconds"].as<double>(),
                     .now = [] { return val::global("performance").call<double>("now") / 1000; },
                     .must_draw = std::exchange(must_draw_, false) || input["mustDraw"].as<bool>(),
                     .minimised = input["hidden"].as<bool>(),
                     .by_touch = input["byTouch"].as<bool>()};
    for (const val& event : input["inputs"]) frame.inputs.push_back(input_from(event));
    canvas_.area = canvas_area(input["width"].as<float>(), input["height"].as<float>());
    canvas_.density = input["density"].as<float>();
    if (frame.must_draw) draw_list_.forget_insets();
    if (app_.is_done()) app_.open<TitleScreen>();

    const FrameOutput output = run_frame(app_, frame, canvas_);

    background_->drop_stopped();
    music_.play(output.audio.tune);
    val answer = val::object();
    answer.set("idle", output.idle);
    answer.set("audio", audio_object(output.audio));
    answer.set("window", wishes_object(output.window));
    answer.set("textScale", app_.display.text_scale);
    if (output.drawn) {
        const TouchLayout layout = touch_layout(app_);
        answer.set("touch", touch_object(frame.by_touch ? layout : TouchLayout{.kind = layout.kind}));
        answer.set("targets", targets_array(canvas_));
    }
    val rumbles = val::array();
    for (const Rumble& rumble : output.rumbles) rumbles.call<void>("push", rumble_object(rumble));
    answer.set("rumbles", rumbles);
    answer.set("players", app_.seats.count());
    if (output.copied) answer.set("copied", *output.copied);
    // Last, since memory that grows leaves a view of it empty.
    if (output.drawn) answer.set("picture", painter_ ? painter_->paint(canvas_) : picture_object(draw_list_, canvas_));
    return answer;
}

val BrowserGame::music(std::size_t samples) {
    const std::span<const Stereo> block = music_.next(samples);
    return val(emscripten::typed_memory_view(2 * block.size(), reinterpret_cast<const float*>(block.data())));
}

bool BrowserGame::wants_tab() const {
    return app_.bound_action({Input::KeyDown, scan::tab}) || (app_.top() != nullptr && app_.top()->wants_tab());
}

std::string BrowserGame::language() const {
    return matching_language(app_.profile.settings.language, app_.host.languages).value_or(app_.host.system_language);
}

void BrowserGame::use_language(const std::string& code, const std::string& json) {
    std::optional<Translations> words = parse_translations(json, code);
    if (!words) return app_.warn(tr("That language could not be fetched. Check the connection, and choose it again."));
    use_translations(std::move(*words));
    widths_.clear();  // The same character can come from another font in another language.
    if (painter_) painter_->forget();
    must_draw_ = true;
}

bool BrowserGame::may_close() {
    app_.profile.save_settings();
    return app_.may_quit();
}

}  // namespace coop
