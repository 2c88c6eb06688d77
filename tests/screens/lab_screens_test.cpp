// The lab's screens in every language: each layer, each step of the course, and each mistake.
#include "lab/course/course_screen.hpp"
#include "screens/reader.hpp"

namespace coop {
namespace {

class LabScreens : public Reader {
protected:
    /// As `read`, for screens whose panels scroll by `down` and `up`.
    void read_through(const std::string& name, int down, int up, const std::vector<Shape>& shapes = shapes_to_read()) {
        for (const Shape& shape : shapes) {
            app->profile.settings.text_size = shape.text_size;
            Canvas canvas = draw(shape);
            save_picture(canvas, name + "-" + shape.name());
            int pages = 0;
            for (std::string last; std::exchange(last, places_of_text(canvas)) != places_of_text(canvas) && pages < 60;
                 ++pages) {
                read_page(canvas, name + " at " + shape.name());
                // Where nothing scrolls, there is no more to read.
                if (std::ranges::none_of(canvas.commands, scrolls)) break;
                tap(down);
                canvas = draw(shape);
            }
            for (; pages > 0; --pages) tap(up);
        }
        app->profile.settings.text_size = 100;
        draw({1280, 720, 100});
    }
    void read_overlay(const std::string& name, const std::vector<Shape>& shapes = shapes_to_read()) {
        read_through(name, scan::page_down, scan::page_up, shapes);
    }

    /// A third of the shapes, and another third each time, for screens that differ only in their words.
    std::vector<Shape> some_shapes() {
        std::vector<Shape> shapes = shapes_to_read();
        std::size_t n = turn_++;
        if (shapes.size() > 4) std::erase_if(shapes, [&](const Shape&) { return n++ % 3 != 0; });
        return shapes;
    }

private:
    static bool scrolls(const Command& command) {
        const auto* clip = std::get_if<Clip>(&command);
        return clip != nullptr && clip->scrolls;
    }

    std::size_t turn_ = 0;
};

TEST_P(LabScreens, EachLayer) {
    std::vector<std::string> names(layer_names.begin(), layer_names.end());
    names.emplace_back("all");
    for (const std::string& layer : names) {
        relaunch();
        app->profile.settings.layers = {layer};
        app->debug = true;
        play("mode = 'platform'\nmap = '''\n..........\n.@o..#..o.\n##########\n'''");
        hold(scan::right);
        wait(60);
        read_overlay("lab-" + layer, some_shapes());
        tap(scan::letter('p'));
        read_overlay("lab-" + layer + "-frozen", layer == "all" ? shapes_to_read() : some_shapes());
    }
}

TEST_P(LabScreens, EachStepOfTheCourse) {
    const std::filesystem::path first = levels_in(SOURCE_DIR "/levels/lab/course").front();
    ASSERT_TRUE(open_course(*app, first, load_level(first)));
    app->update(0);
    const Course& course = dynamic_cast<CourseScreen&>(*app->top()).course();
    for (;; tap(scan::page_down)) {
        wait(2);
        // A step whose condition is empty is done at once, and so shows its explanation too.
        const_cast<LessonStep&>(course.exercise().lesson_step()).until = {};
        wait(40);
        EXPECT_TRUE(course.exercise().is_done());
        read_through(fmt::format("course-{}-step-{}", course.scene().path.stem().string(), course.step_number() + 1),
                     scan::end, scan::home, some_shapes());
        if (course.is_at_end()) break;
    }
}

TEST_P(LabScreens, EachMistake) {
    for (const Mistake mistake : all_mistakes) {
        relaunch();
        app->debug = true;
        play(R"(things = [{ type = "chicken", x = 600, y = 100 }, { type = "wall", x = 0, y = 140, w = 900, h = 8 },
                          { type = "coin", x = 600, y = 200 }, { type = "coin", x = 100, y = 400 }])");
        tap(scan::letter('t'));
        if (mistake == all_mistakes.front()) read("mistakes");
        click(mistake_label(mistake));
        read_overlay(fmt::format("mistake-{}", name_of(mistake)), some_shapes());
        for (const int key : {scan::down, scan::right}) hold(key);
        wait(60);
        read_overlay(fmt::format("mistake-{}-moved", name_of(mistake)), some_shapes());
        tap(scan::f(1));
        read(fmt::format("mistake-{}-notice", name_of(mistake)), some_shapes());
    }
}

INSTANTIATE_TEST_SUITE_P(In, LabScreens, testing::ValuesIn(languages_in(LANGUAGES)),
                         [](const auto& language) { return language.param; });

}  // namespace
}  // namespace coop
