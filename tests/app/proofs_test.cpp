// A level's proof as its gold ghost, and a script played first.
#include "app/packs/packs.hpp"
#include "app/player.hpp"
#include "editor/packs/pack_draft.hpp"
#include "saves/pack/proof.hpp"
#include "saves/store/transfer.hpp"

namespace coop {
namespace {

constexpr std::string_view proved_lane = "map = '@.......o'\n";

class Proofs : public AppTest {
protected:
    void save_proof(const std::string& name) const {
        Timeline run(std::make_shared<const Level>(parse_level(proved_lane, "a.toml").level.value()));
        while (run.now().status == Status::Playing) run.advance(key::right);
        save(name, format_replay(run.replay()));
    }

    std::ptrdiff_t chickens_shown() {
        tap(scan::right);
        wait(20);
        Canvas canvas;
        app->draw(canvas);
        return std::ranges::count_if(canvas.commands, [](const Command& command) {
            const auto* sprite = std::get_if<Sprite>(&command);
            return sprite != nullptr && sprite->art.name.starts_with("chicken");
        });
    }
};

TEST_F(Proofs, OneThatWinsIsTheGoldGhost) {
    save_proof("level.replay");
    play(proved_lane);
    EXPECT_EQ(chickens_shown(), 2);
    play("map = 'o@.......'\n");
    EXPECT_EQ(chickens_shown(), 1);
}

TEST_F(Proofs, AnExportedDraftKeepsThemAndItsWords) {
    save_proof("levels/a b.replay");
    save("pack-drafts/draft.toml", "version = '1.2'\ndescription = 'Short.'\nlevels = ['a b.toml']\n");
    const PackDraft draft = pack_drafts_in(folder / "pack-drafts").at(0);
    const std::vector<std::string> texts{std::string(proved_lane)};
    const Pack pack = parse_pack(zip_pack_draft(draft, texts, folder / "levels").bytes, "a.zip");
    app->open<PackMap>(pack);
    wait(1);
    EXPECT_THAT(words(), AllOf(testing::HasSubstr("1.2"), testing::HasSubstr("Short.")));
    open_pack_level(*app, {pack, 0});
    EXPECT_EQ(chickens_shown(), 2);
}

TEST_F(Proofs, OneFollowsALevelThatIsImportedUnderAnotherName) {
    save("levels/a.toml", "mine");
    const auto holding = [](const std::string& name, const std::string& bytes) {
        return PackFile{name, bytes.size(), [bytes] { return FileContent{bytes}; }};
    };
    Store store(folder);
    import_files(store, {holding("levels/a.replay", "proof"), holding("levels/a.toml", "theirs")});
    EXPECT_EQ(contents("levels/a-2.toml") + contents("levels/a-2.replay"), "theirsproof");
    EXPECT_FALSE(std::filesystem::exists(folder / "levels/a.replay"));
}

TEST_F(Proofs, AScriptIsPlayedFirstAndSetsNoRecord) {
    const std::filesystem::path path = save("level.toml", proved_lane);
    app->open<PlayScreen>(PlayRequest{.path = path, .loaded = load_level(path), .keys = {{key::right, 30}}});
    wait(10);
    auto& screen = dynamic_cast<PlayScreen&>(*app->top());
    EXPECT_EQ(screen.timeline().now().tick, 30);
    EXPECT_EQ(screen.replay().keys, (std::vector<KeyRun>{{key::right, 30}}));
    EXPECT_FALSE(screen.counts());
    screen.restart();
    EXPECT_EQ(screen.timeline().now().tick, 0);
    EXPECT_TRUE(screen.counts());
}

}  // namespace
}  // namespace coop
