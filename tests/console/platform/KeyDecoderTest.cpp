#include "console/platform/KeyDecoder.h"

#include "support/Helpers.h"

namespace gridgames {
namespace {

// Decodes bytes in which '^' stands for Esc and '%' for a pause. Special keys come out in <>.
std::string keysIn(const std::string& bytes) {
    const char* const names[] = {"",       "<up>",  "<left>",  "<down>",  "<right>", "<enter>",
                                 "<back>", "<esc>", "<click>", "<paste>", "<redraw>"};
    KeyDecoder decoder;
    std::string keys;
    for (const char byte : replaceAll(bytes, "^", "\x1B")) {
        if (const std::optional<Key> key = byte == '%' ? decoder.pause() : decoder.feed(byte)) {
            keys += key->kind == KeyKind::Character
                        ? std::string{key->character}
                        : names[static_cast<int>(key->kind)] + key->text;
        }
    }
    return keys;
}

TEST(KeyDecoder, DecodesTheTable) {
    const std::vector<std::pair<std::string, std::string>> table = {
        {"wA9 é", "wA9 é"},
        {"^[A^[B^[C^[D", "<up><down><right><left>"},
        {"^OA^OB^OC^OD", "<up><down><right><left>"},
        {"\r\r\n\n", "<enter><enter><enter>"},
        {"\x7F\b\t\x01", "<back><back> "},
        {"^[1;5Dw", "w"},       // Ctrl-Left
        {"^OP^OS^[15~w", "w"},  // F1, F4, F5
        {"^O2Qw", "w"},         // Shift-F2
        {"^[[Aw", "w"},         // F1 on the Linux console
        {"^[2$w", "w"},         // Shift-Insert in rxvt
        {"^[200~w\r\ns^[A^[201~w", "<paste>w s w"},
        {"^[200~ws%w", "<paste>wsw"},  // A paste whose end is lost
        {"^[201~w", "w"},
        {"^[200~" + repeat("w", 9000) + "^[201~", "<paste>" + repeat("w", 4097)},
        {"^[<64;10;5M^[<65;10;5Mw", "w"},  // The mouse wheel
        {"^[M`dsw", "w"},                  // The same on an old terminal
        {"^Oy^Op^Ol^OM", "90,<enter>"},    // The keypad
        {"^[%d^O%9", "d9"},                // Alt-[ and Alt-O
        {"^[%%D", "D"},
        {"\f", "<redraw>"},
        {"^]11;rgb:a/d\aw", "w"},  // A report from the terminal
        {"^Pdata^\\w", "w"},       // Another
        {"^]%w", "w"},             // Alt-]
        {"^d^éw", "w"},            // Alt with a letter
        {"^%w", "<esc>w"},         // Esc alone
        {"^^[A", "<esc><up>"},     // Esc, then an arrow
        {"^[%A", "<up>"},          // An arrow on a slow line
        {"^%[A", "<esc><up>"},     // Slower still, but never the letter A
        {"^[1;^[B", "<down>"},     // A sequence that is broken off
        {"^[" + repeat("1;", 5000) + "Aw", "w"},
    };
    for (const auto& [bytes, keys] : table) {
        EXPECT_EQ(keysIn(bytes), keys) << bytes;
    }
}

TEST(KeyDecoder, WaitsWithoutLimitOnlyBetweenKeys) {
    const auto patienceAfter = [](const std::string& bytes) {
        KeyDecoder decoder;
        for (const char byte : replaceAll(bytes, "^", "\x1B")) {
            decoder.feed(byte);
        }
        return decoder.patience();
    };
    EXPECT_EQ(patienceAfter("w^[A\r"), std::nullopt);
    EXPECT_EQ(patienceAfter("^"), 50);
    EXPECT_EQ(patienceAfter("^["), 50);
    EXPECT_EQ(patienceAfter("^[200~w^"), 2000) << "a gap in a paste must not make keys of the rest";
}

TEST(KeyDecoder, OnlyAPressOfTheLeftButtonAloneIsAClick) {
    std::vector<Position> clicks;
    KeyDecoder decoder;
    for (const char byte : std::string(
             "\x1B[<0;12;3M\x1B[<0;12;3m\x1B[<2;1;1M\x1B[<4;1;1M\x1B[<65;1;1M\x1B[M %#\x1B[M#%#")) {
        if (const std::optional<Key> key = decoder.feed(byte)) {
            EXPECT_EQ(key->kind, KeyKind::Click);
            clicks.push_back(key->place);
        }
    }
    EXPECT_THAT(clicks, ElementsAre(Position{2, 11}, Position{2, 4}));
}

}  // namespace
}  // namespace gridgames
