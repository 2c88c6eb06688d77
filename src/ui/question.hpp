#pragma once

#include "ui/menu.hpp"

namespace coop {

/// A question with a few answers, over whatever is showing. Esc closes it with no answer.
class Question : public Menu {
public:
    struct Answer {
        std::string label;
        std::function<void()> then;  ///< Called after the question has been closed. May be empty.
    };

    Question(ScreenStack& screens, std::string title, std::string text, std::vector<Answer> answers)
        : Menu(screens), title_(std::move(title)), text_(std::move(text)), answers_(std::move(answers)) {}

    bool is_see_through() const override { return true; }
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;

private:
    Rect sign() const;

    std::string title_, text_;
    std::vector<Answer> answers_;
};

}  // namespace coop
