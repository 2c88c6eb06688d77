#include "app/app.hpp"

#include <utility>

#include "render/palette.hpp"
#include "render/widgets.hpp"

namespace coop {
namespace {

constexpr std::size_t most_messages = 3, most_sounds = 32;

}  // namespace

App::App(const std::filesystem::path& data, const std::filesystem::path& player_folder)
    : data(data), profile(player_folder), catalogue{data / "levels", profile.levels_folder()} {}

void App::handle(const Input& input) {
    apply_changes();
    if (screens_.empty()) return;
    changed_ = true;
    if (input.type == Input::KeyDown || input.type == Input::PadDown || input.type == Input::PadLost)
        pad_in_use = input.type == Input::PadDown;
    if (input.type == Input::PadFound) tell("Gamepad connected.");
    if (input.type == Input::PadLost) tell("Gamepad disconnected. Plug it in again, or use the keyboard.");

    if (input.type == Input::Close) {
        ask_to_quit();
    } else if (input.is_press(scan::f(11)) || (input.is_press(scan::enter) && input.alt)) {
        profile.settings.full_screen = !profile.settings.full_screen;
        profile.save_settings();
    } else {
        screens_.back()->handle(input);
    }
    apply_changes();
}

bool App::update(double seconds) {
    apply_changes();
    for (std::size_t n = lowest_showing(); n < screens_.size(); ++n)
        changed_ |= screens_[n]->update(seconds, n + 1 == screens_.size());
    apply_changes();
    if (sounds.size() > most_sounds) sounds.clear();

    for (Message& message : messages_) message.seconds_left -= seconds;
    changed_ |= std::erase_if(messages_, [](const Message& message) { return message.seconds_left <= 0; }) > 0;
    for (const std::string& notice : profile.take_notices()) warn(notice);
    return std::exchange(changed_, false);
}

void App::draw(Canvas& canvas) {
    for (std::size_t n = lowest_showing(); n < screens_.size(); ++n) screens_[n]->draw(canvas);
    constexpr float size = 16, widest = 900;
    float bottom = canvas.area.bottom() - 52;
    for (const Message& message : messages_ | std::views::reverse) {
        const auto lines = static_cast<float>(canvas.wrap(message.text, size, widest).size());
        const float width = (lines > 1 ? widest : canvas.measure(message.text, size)) + 36,
                    height = lines * size * 1.4F + 14;
        const Rect box{canvas.area.centre().x - width / 2, bottom - height, width, height};
        canvas.fill(box, message.warning ? ink::barn : ink::outline, 14);
        draw_paragraph(canvas, message.text, {box.centre().x, box.y + 7}, widest, size, ink::white, Align::Centre);
        bottom = box.y - 6;
    }
}

bool App::is_animated() const {
    return std::any_of(screens_.begin() + static_cast<std::ptrdiff_t>(lowest_showing()), screens_.end(),
                       [](const auto& screen) { return screen->is_animated(); });
}

void App::ask_to_quit() {
    const auto agrees = [](const auto& screen) { return screen->may_quit(); };
    if (std::all_of(screens_.rbegin(), screens_.rend(), agrees)) close(static_cast<int>(screens_.size()));
}

void App::quit() {
    apply_changes();
    close(static_cast<int>(screens_.size()));
    apply_changes();
    profile.save_settings();
    for (const std::string& notice : profile.take_notices()) host.log(notice);
}

void App::tell(const std::string& message) { show(message, false, 2.5); }

void App::warn(const std::string& message) {
    if (std::ranges::count(messages_, message, &Message::text) == 0) host.log(message);
    show(message, true, 10);
}

std::vector<std::string> App::messages() const {
    std::vector<std::string> texts;
    texts.reserve(messages_.size());
    for (const Message& message : messages_) texts.push_back(message.text);
    return texts;
}

void App::show(const std::string& text, bool warning, double seconds) {
    std::erase_if(messages_, [&](const Message& old) { return old.text == text || !old.warning; });
    if (messages_.size() == most_messages) messages_.erase(messages_.begin());
    messages_.push_back({text, warning, seconds});
    changed_ = true;
}

void App::apply_changes() {
    while (!changes_.empty()) {
        for (std::unique_ptr<Screen>& change : std::exchange(changes_, {})) {
            changed_ = true;
            if (change) {
                screens_.push_back(std::move(change));
            } else if (!screens_.empty()) {
                screens_.back()->leave();
                screens_.pop_back();
            }
        }
    }
}

std::size_t App::lowest_showing() const {
    std::size_t lowest = screens_.empty() ? 0 : screens_.size() - 1;
    while (lowest > 0 && screens_[lowest]->is_see_through()) --lowest;
    return lowest;
}

}  // namespace coop
