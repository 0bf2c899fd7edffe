#include "flashlight/Settings.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

TEST(Settings, AsksForItemsThenTurns) {
    ScriptedAsker asker({3, 20});
    const Settings settings = askSettings(std::nullopt, std::nullopt, asker).value();
    EXPECT_EQ(settings.items, 3);
    EXPECT_EQ(settings.turns, 20);
    EXPECT_THAT(asker.prompts(), ElementsAre("How many items should be hidden (1-25)? ",
                                             "How many turns do you get (1-50)? "));
}

TEST(Settings, SkipsWhatIsGivenAndStopsAtQuit) {
    ScriptedAsker quitter;
    EXPECT_TRUE(askSettings(25, 50, quitter));
    EXPECT_THAT(quitter.prompts(), IsEmpty());
    EXPECT_FALSE(askSettings(std::nullopt, std::nullopt, quitter));
    EXPECT_EQ(quitter.prompts().size(), 1U);
    EXPECT_THROW(askSettings(1, 51, quitter), std::invalid_argument);
}

TEST(Settings, ChecksWhatAnAskerAnswers) {
    for (const std::vector<int>& answers : {std::vector<int>{0}, {26}, {3, 0}, {3, 1000}}) {
        ScriptedAsker asker(answers);
        EXPECT_THROW(askSettings(std::nullopt, std::nullopt, asker), std::invalid_argument);
    }
}

}  // namespace
}  // namespace gridgames
