#pragma once

const char ITEM = 'X';
const char NOTHING = ' ';
const char DARK = '@';

class Square {
public:
    void placeItem() { content_ = Content::Hidden; }
    void light();
    void darken() { lit_ = false; }
    char value() const { return content_ == Content::Empty ? NOTHING : ITEM; }
    bool isLit() const { return lit_; }
    bool isFound() const { return content_ == Content::Found; }
    char shown() const;

private:
    enum class Content { Empty, Hidden, Found };
    Content content_ = Content::Empty;
    bool lit_ = false;
};
