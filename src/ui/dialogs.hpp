// Questions that come up over whatever is showing.
#pragma once

#include "ui/menu.hpp"
#include "ui/text_field.hpp"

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

protected:
    Page page() override;
    void draw_behind(Canvas& canvas) override;

private:
    std::string title_, text_;
    std::vector<Answer> answers_;
};

/// Opens a Question.
void ask(ScreenStack& screens, std::string title, std::string text, std::vector<Question::Answer> answers);

/// Asks for a line of text, over whatever is showing.
class NamePrompt : public Menu {
public:
    /// Acts on what was typed, and opens no screen. If it returns a complaint, the prompt stays and shows that.
    using Accept = std::function<std::string(const std::string& typed)>;

    NamePrompt(ScreenStack& screens, std::string title, std::string text, std::string suggested, Accept accept)
        : Menu(screens),
          title_(std::move(title)),
          text_(std::move(text)),
          field_(std::move(suggested)),
          accept_(std::move(accept)) {}

    void handle(const Input& input) override;
    bool is_see_through() const override { return true; }
    bool wants_text() const override { return true; }
    Rect text_caret() const override { return field_.caret(); }

protected:
    Page page() override;
    void draw_behind(Canvas& canvas) override;

private:
    void accept();

    std::string title_, text_, complaint_;
    TextField field_;
    Accept accept_;
};

}  // namespace coop
