#pragma once

#include "app/play.hpp"

namespace coop {

/// A test run from the editor. It has no file, so it sets no records.
class TestRunScreen : public PlayScreen {
public:
    /// `trail` is kept up to date with the chicken's path, and must outlive this screen.
    TestRunScreen(App& app, PlayRequest request, std::vector<Vec>& trail);

    void handle(const Input& input) override;
    bool update(double seconds, bool on_top) override;
    void draw(Canvas& canvas) override;

private:
    std::vector<Vec>& trail_;
};

}  // namespace coop
