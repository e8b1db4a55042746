#pragma once

class QTextBlock;

namespace pw {

// Folds go by indentation, which every format has in common. A line folds the lines after it that are
// indented further, or that carry it on with `|`, `:` or `;`.

bool canFold(const QTextBlock& head);
bool isFolded(const QTextBlock& head);
void fold(const QTextBlock& head);
/// Shows the whole run of hidden lines that the line is in, or heads.
void unfold(const QTextBlock& line);
/// The line itself if it can fold, or else the nearest that would hide it. Invalid if there is none.
QTextBlock foldHeadOf(const QTextBlock& line);

} // namespace pw
