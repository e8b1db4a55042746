#include "playback/script.h"

#include <QCoreApplication>

#include <utility>

namespace pw::play {
namespace {

class ScriptText {
    Q_DECLARE_TR_FUNCTIONS(ScriptText)
};

} // namespace

Script::Script(const QString& title, const Cancellation& cancellation)
    : m_result{.title = title, .steps = {{.beginsStage = true}}}, m_cancellation(cancellation) {}

void Script::step(const QString& reason) {
    m_result.steps.push_back({.focus = m_result.steps.back().focus});
    m_hasWritten = false;
    explain(reason);
}

void Script::stage(const QString& reason) {
    step(reason);
    m_result.steps.back().beginsStage = true;
}

void Script::beginStageAfter(uint32_t step) {
    if (step < now()) {
        m_result.steps[step + 1].beginsStage = true;
    }
}

void Script::explain(const QString& reason) {
    m_result.steps.back().reason = reason;
    m_bytes += reason.size() * sizeof(QChar);
    checkLimits();
}

uint32_t Script::addRow(const std::vector<std::string>& texts, bool beginsGroup) {
    Sheet& sheet = m_result.sheet;
    const auto row = static_cast<uint32_t>(sheet.rows.size());
    sheet.rows.push_back({std::vector<Phrase>(sheet.titles.size()), beginsGroup});
    for (uint32_t column = 0; column < texts.size(); ++column) {
        write({row, column}, texts[column]);
    }
    checkLimits();
    return row;
}

void Script::write(Sheet::Spot spot, std::string text, Piece::Style style) {
    if (!std::exchange(m_hasWritten, true)) {
        m_result.steps.back().focus = spot;
    }
    append(m_result.sheet.rows[spot.row].cells[spot.column], std::move(text), style);
}

void Script::erase(Sheet::Spot spot) {
    end(m_result.sheet.rows[spot.row].cells[spot.column]);
}

void Script::cite(Sheet::Spot spot) {
    Construction::Step& step = m_result.steps.back();
    m_bytes += sizeof spot;
    step.focus = m_hasWritten ? step.focus : spot;
    step.sources.push_back(spot);
}

uint32_t Script::addPicture(const QString& title, Graph::Kind kind) {
    m_result.pictures.push_back({.title = title, .kind = kind});
    return static_cast<uint32_t>(m_result.pictures.size()) - 1;
}

PicturePart Script::addNode(uint32_t picture, std::string name, Figure figure) {
    std::vector<Picture::Node>& nodes = m_result.pictures[picture].nodes;
    const PicturePart added{picture, static_cast<uint32_t>(nodes.size())};
    nodes.push_back({.life = {now()}, .figure = figure});
    addLine(added, std::move(name));
    return added;
}

uint32_t Script::addLine(PicturePart node, std::string text) {
    std::vector<Picture::Line>& lines = this->node(node).lines;
    append(lines.emplace_back().text, std::move(text));
    return static_cast<uint32_t>(lines.size()) - 1;
}

void Script::writeAside(PicturePart node, uint32_t line, std::string text) {
    append(this->node(node).lines[line].aside, std::move(text));
}

void Script::rename(PicturePart node, std::string name) {
    Phrase& phrase = this->node(node).lines.front().text;
    end(phrase);
    append(phrase, std::move(name));
}

PicturePart Script::addEdge(uint32_t picture, Graph::Edge edge) {
    std::vector<Picture::Edge>& edges = m_result.pictures[picture].edges;
    m_bytes += sizeof(Picture::Edge) + edge.label.size();
    edges.push_back({std::move(edge), {now()}});
    return {picture, static_cast<uint32_t>(edges.size()) - 1};
}

void Script::removeEdge(PicturePart edge) {
    m_result.pictures[edge.picture].edges[edge.index].life.until = now();
}

void Script::markNode(PicturePart node) {
    m_bytes += sizeof node;
    m_result.steps.back().nodes.push_back(node);
}

void Script::append(Phrase& phrase, std::string text, Piece::Style style) {
    if (!text.empty()) {
        m_bytes += sizeof(Piece) + text.size();
        phrase.push_back({std::move(text), {now()}, style});
        checkLimits();
    }
}

void Script::end(Phrase& phrase) const {
    for (Piece& piece : phrase) {
        piece.life.until = std::min(piece.life.until, now());
    }
}

void Script::checkLimits() const {
    m_cancellation.throwIfRequested();
    if (m_result.steps.size() > mostPlayedSteps || m_bytes > mostPlayedBytes ||
        m_result.sheet.rows.size() * m_result.sheet.titles.size() > mostPlayedCells) {
        throw tooLarge();
    }
}

Unplayable tooLarge() {
    return Unplayable{ScriptText::tr("This is too large to play. A construction may have %L1 steps, %L2 "
                                     "cells and %3 MiB of text.")
                          .arg(mostPlayedSteps)
                          .arg(mostPlayedCells)
                          .arg(mostPlayedBytes >> 20)};
}

QString countOfStates(size_t count) {
    return count == 1 ? ScriptText::tr("1 state") : ScriptText::tr("%L1 states").arg(count);
}

QString listed(const QStringList& names) {
    constexpr qsizetype most = 12;
    const QString first = names.mid(0, most).join(u", ");
    return names.size() <= most
               ? first
               : ScriptText::tr("%1 and %2 more").arg(first, QString::number(names.size() - most));
}

} // namespace pw::play
