#include "ui/screen.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "language/translate.hpp"
#include "render/notice.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr std::size_t most_messages = 3, most_sounds = 32;

}  // namespace

void ScreenStack::update_screens(double seconds) {
    apply_changes();
    for (std::size_t n = lowest_showing(); n < screens_.size(); ++n)
        changed_ |= screens_[n]->update(seconds, n + 1 == screens_.size());
    apply_changes();
    if (sounds.size() > most_sounds) sounds.clear();
    follow_storing();

    for (Message& message : messages_) message.seconds_left -= seconds;
    changed_ |= std::erase_if(messages_, [](const Message& message) { return message.seconds_left <= 0; }) > 0;
}

bool ScreenStack::fit_to(const Canvas& canvas) {
    const bool is_new = display.area != canvas.area || display.text_scale != text_scale() || display.device != device;
    display = {.area = canvas.area,
               .density = canvas.density,
               .text_scale = text_scale(),
               .device = device,
               .measure = canvas.measure};
    return is_new;
}

void ScreenStack::draw(Canvas& canvas) {
    fit_to(canvas);
    canvas.text_scale = display.text_scale;
    canvas.device = device;
    for (std::size_t n = lowest_showing(); n < screens_.size(); ++n) {
        canvas.targets.clear();
        canvas.taken.clear();
        screens_[n]->draw(canvas);
    }

    const float size = canvas.size_of(TextStyle::Body), widest = std::min(900.F, canvas.area.w - 56);
    float bottom = canvas.area.bottom() - (canvas.is_small() ? 10 : 56);
    for (const Message& message : messages_ | std::views::reverse) {
        const float width = std::min(widest, canvas.measure(message.text, size) + 2),
                    height = canvas.height_of(message.text, size, width);
        const Rect wanted{canvas.area.centre().x - width / 2 - 18, bottom - height - 14, width + 36, height + 14};
        const Rect panel = canvas.taken.emplace_back(find_room(canvas, wanted).value_or(wanted));
        const Rect words{panel.x + 18, panel.y + 7, width, height};
        canvas.fill(panel, message.warning ? ink::barn : ink::outline, 14);
        draw_paragraph(canvas, message.text, words, size, ink::white, Align::Centre);
        bottom = wanted.y - 6;
    }
}

bool ScreenStack::is_animated() const {
    return std::any_of(screens_.begin() + static_cast<std::ptrdiff_t>(lowest_showing()), screens_.end(),
                       [](const auto& screen) { return screen->is_animated(); });
}

void ScreenStack::settle() {
    for (const std::unique_ptr<Screen>& each : screens_) each->settle();
}

bool ScreenStack::may_quit() {
    settle();
    return std::all_of(screens_.rbegin(), screens_.rend(), [](const auto& screen) { return screen->may_quit(); });
}

void ScreenStack::ask_to_quit() {
    if (may_quit()) close(static_cast<int>(screens_.size()));
}

void ScreenStack::tell(const std::string& message) { show(message, false, 2.5); }

void ScreenStack::warn(const std::string& message) {
    if (std::ranges::count(messages_, message, &Message::text) == 0) log(message);
    show(message, true, 10);
}

void ScreenStack::tell_when_stored(const std::string& message) {
    to_tell_when_stored_ = message;
    follow_storing();
}

void ScreenStack::follow_storing() {
    const Storing state = storing();
    changed_ |= std::exchange(last_storing_, state) != state;
    if (!to_tell_when_stored_ || state == Storing::Pending) return;
    if (state == Storing::Done)
        tell(*to_tell_when_stored_);
    else
        warn(tr("The browser could not store that, so it lasts only until this tab closes. Use Export progress."));
    to_tell_when_stored_.reset();
}

std::vector<std::string> ScreenStack::messages() const {
    std::vector<std::string> texts;
    texts.reserve(messages_.size());
    for (const Message& message : messages_) texts.push_back(message.text);
    return texts;
}

void ScreenStack::show(const std::string& text, bool warning, double seconds) {
    std::erase_if(messages_, [&](const Message& old) { return old.text == text || !old.warning; });
    if (messages_.size() == most_messages) messages_.erase(messages_.begin());
    messages_.push_back({text, warning, seconds});
    changed_ = true;
}

void ScreenStack::apply_changes() {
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
        held.note_screen_change();
        if (!screens_.empty()) screens_.back()->come_to_top();
    }
}

std::size_t ScreenStack::lowest_showing() const {
    std::size_t lowest = screens_.empty() ? 0 : screens_.size() - 1;
    while (lowest > 0 && screens_[lowest]->is_see_through()) --lowest;
    return lowest;
}

}  // namespace coop
