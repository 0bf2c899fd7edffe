// The five rules of docs/teaching.md, as tests of what one run has left.
#pragma once

#include "classroom/teacher/Desk.h"
#include "classroom/teacher/Model.h"

namespace teacher {

using Pupils = std::vector<Pupil>;

constexpr const char* BOOK_COLUMN = "Homework 3 (8)";

// The pupil's row in a table that is not partly sorted, or 0.
std::size_t rowOf(const Pupil& pupil, Sheet& table);

// Rule 1.
void expectOnlyEmptyCellsFilled(const Pupils& pupils, Sheet filled, const std::string& output);

// Rule 2. `edits` is all that has ever been typed in a cell or a file of the checker's.
void expectNothingDeleted(const FileTexts& before, const FileTexts& after, const Strings& edits);
void expectEveryEntry(const Pupils& pupils, Sheet table);

// Rule 3. It must hold whatever the state of the table.
void expectNothingOfAnother(const Pupils& pupils, const FileTexts& files);

// Rule 4. The final mark of each pupil is then the last one.
void expectEachChangeListed(Pupils& pupils, Sheet table, const std::string& output);

// Rule 5.
void expectTheSameEnd(const FileTexts& stopped, const FileTexts& whole);

}  // namespace teacher
