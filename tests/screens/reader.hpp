// A player who reads each screen in one language, with the real fonts.
#pragma once

#include <SDL_image.h>

#include "app/player.hpp"
#include "editor/screen/screen.hpp"
#include "language/translations.hpp"
#include "platform/disk.hpp"
#include "screens/proofreader.hpp"
#include "sdl/images.hpp"
#include "sdl/rasteriser.hpp"

namespace coop {

inline const std::filesystem::path languages_folder = SOURCE_DIR "/assets/languages";

/// A window's size, in its own units, and the player's size of text.
struct Shape {
    int w, h, text_size;
    std::string name() const { return fmt::format("{}x{}@{}", w, h, text_size); }
};

/// Phones upright and sideways, a tablet and two desktops, each with the usual text and the largest. If COINCOOP_SHAPES
/// is set, only those that it names, as in "390x844@100 844x390@200".
inline std::vector<Shape> shapes_to_read() {
    const char* wanted = std::getenv("COINCOOP_SHAPES");
    std::vector<Shape> shapes;
    for (const int text_size : {100, 200}) {
        for (const auto& [w, h] :
             {std::pair{360, 640}, {390, 844}, {844, 390}, {1024, 768}, {1280, 720}, {3440, 1440}}) {
            const Shape shape{w, h, text_size};
            if (wanted == nullptr || std::string_view(wanted).find(shape.name()) != std::string_view::npos)
                shapes.push_back(shape);
        }
    }
    return shapes;
}

class Reader : public AppTest, public testing::WithParamInterface<std::string> {
protected:
    Reader() {
        use_translations(parse_translations(read_file(LANGUAGES "/" + GetParam() + ".json").bytes, GetParam()).value());
        std::ifstream english(languages_folder / "coincoop.pot");
        for (std::string line; std::getline(english, line);) {
            const std::size_t open = line.find('"');
            if (line.ends_with("…\"")) trailing_off_.insert(line.substr(open + 1, line.size() - open - 2));
        }
        for (const auto& [key, forms] : current_translations()->messages) {
            for (const std::string& form : forms) {
                if (form.ends_with("…")) trailing_off_.insert(form);
            }
        }
    }
    ~Reader() override { use_translations({}); }

    Menu* top_menu() const { return dynamic_cast<Menu*>(app->top()); }

    /// Proofreads what the app now shows, in every shape and all the way down. If COINCOOP_PICTURES names a folder, the
    /// top of each is saved there as LANGUAGE/NAME-SHAPE.png.
    void read(const std::string& name, const std::vector<Shape>& shapes = shapes_to_read()) {
        for (const Shape& shape : shapes) {
            app->profile.settings.text_size = shape.text_size;
            Canvas canvas = draw(shape);
            save_picture(canvas, name + "-" + shape.name());
            expect_a_free_corner(canvas, name + " at " + shape.name());
            int pages = 0;
            for (std::string last;
                 top_menu() != nullptr && std::exchange(last, places_of_text(canvas)) != places_of_text(canvas);
                 ++pages) {
                read_page(canvas, name + " at " + shape.name());
                tap(scan::page_down);
                canvas = draw(shape);
            }
            if (pages == 0) read_page(canvas, name + " at " + shape.name());
            for (; pages > 0; --pages) tap(scan::page_up);
        }
        app->profile.settings.text_size = 100;
        draw({1280, 720, 100});
    }

    Canvas draw(const Shape& shape) {
        Canvas canvas{.area = canvas_area(static_cast<float>(shape.w), static_cast<float>(shape.h))};
        rasteriser_.begin(canvas, 1);
        app->fit_to(canvas);
        app->update(0);
        app->draw(canvas);
        return canvas;
    }

    /// A small page lays its ☰ over the top right corner of a menu.
    void expect_a_free_corner(const Canvas& canvas, const std::string& name) {
        if (!canvas.is_small() || app->top() == nullptr || !app->top()->touch_needs().has_own_way_back) return;
        const Rect corner{canvas.area.right() - 48, 4, 44, 44};
        for (const Target& target : canvas.targets)
            EXPECT_FALSE(corner.holds(target.rect.centre())) << name << ": " << target.name;
    }

    static std::string places_of_text(const Canvas& canvas) {
        std::string places;
        for (const Command& command : canvas.commands) {
            if (const auto* text = std::get_if<Text>(&command)) places += fmt::format("{} ", text->at.y);
        }
        return places;
    }

    void read_page(const Canvas& canvas, const std::string& name) {
        // The editor's field for a hint or a sign shows only the text's start, until it is clicked.
        const auto* editor = dynamic_cast<const EditorScreen*>(app->top());
        if (editor != nullptr) edited_ = editor->editor().document.bytes();
        std::set<std::string> may_trail_off = trailing_off_;
        for (const Command& command : canvas.commands) {
            const auto* text = std::get_if<Text>(&command);
            if (text != nullptr &&
                edited_.find(" = \"" + text->text.substr(0, text->text.rfind("…"))) != std::string::npos)
                may_trail_off.insert(text->text);
        }
        // The editor's small print also shows behind its questions.
        const std::optional<Subject> shown = app->subject();
        const bool has_small_print = app->debug || (shown && shown->is_edited());
        std::set<std::string> faults = proofread(canvas, may_trail_off, has_small_print ? 12 : 14);
        for (const Command& command : canvas.commands) {
            const auto* text = std::get_if<Text>(&command);
            if (text != nullptr && !has_glyphs(text->text)) faults.insert("'" + text->text + "' lacks a glyph");
        }
        std::erase_if(faults, [&](const std::string& fault) { return !reported_.insert(fault).second; });
        if (!faults.empty())
            ADD_FAILURE() << fmt::format("{}/{}:\n    {}", GetParam(), name, fmt::join(faults, "\n    "));
    }

    void save_picture(const Canvas& canvas, std::string name) {
        const char* pictures = std::getenv("COINCOOP_PICTURES");
        if (pictures == nullptr) return;
        std::ranges::replace(name, '/', '-');
        const std::filesystem::path file = std::filesystem::path(pictures) / GetParam() / (name + ".png");
        create_directories(file.parent_path());
        paint_on(*surface_, painter_, canvas);
        const Image shown(SDL_CreateRGBSurfaceWithFormatFrom(surface_->pixels, static_cast<int>(canvas.area.w),
                                                             static_cast<int>(canvas.area.h), 32, surface_->pitch,
                                                             SDL_PIXELFORMAT_RGB888));
        EXPECT_EQ(IMG_SavePNG(shown.get(), file.c_str()), 0) << file;
    }

    /// Whether the fonts that come with the game can draw all of `text`. Others on this machine do not count.
    bool has_glyphs(const std::string& text) const {
        const auto comes_with_game = [&](std::size_t face) {
            const std::string& file = fonts_.faces()[face].file;
            return std::ranges::any_of(std::array{"Comfortaa", "DejaVuSans", "wqy-microhei"},
                                       [&](const char* font) { return file.find(font) != std::string::npos; });
        };
        bool all = true;
        text_runs(text, [&](std::u32string_view characters, bool as_emoji) {
            const std::optional<std::size_t> face = fonts_.find(characters, as_emoji);
            all &= face && comes_with_game(*face);
            return face;
        });
        return all;
    }

private:
    Image surface_ = blank_image(1720, 844);
    SdlRasteriser rasteriser_{SOURCE_DIR "/assets/sprites"};
    Painter painter_{rasteriser_};
    FontList fonts_;
    std::string edited_;
    std::set<std::string> trailing_off_, reported_;
};

}  // namespace coop
