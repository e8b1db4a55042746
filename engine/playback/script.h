#pragma once

#include "base/cancellation.h"
#include "playback/construction.h"

#include <QStringList>

namespace pw::play {

inline constexpr uint32_t mostPlayedSteps = 50'000;
inline constexpr uint32_t mostPlayedCells = 500'000;
inline constexpr uint32_t mostPlayedBytes = 32U << 20;

/// Writes a construction down as it goes. Whatever is added belongs to the newest step.
/// Past a limit it throws `Unplayable`, and on request `Cancelled`.
class Script {
public:
    Script(const QString& title, const Cancellation& cancellation);

    void step(const QString& reason);
    /// A step that begins a stage.
    void stage(const QString& reason);
    /// Makes the step after an earlier one begin a stage, if there is such a step.
    void beginStageAfter(uint32_t step);
    /// For a reason that is known only once the step is done.
    void explain(const QString& reason);
    uint32_t now() const { return m_result.lastStep(); }

    /// Before any row.
    void setColumns(std::vector<QString> titles) { m_result.sheet.titles = std::move(titles); }
    /// With the texts of its first cells.
    uint32_t addRow(const std::vector<std::string>& texts, bool beginsGroup = true);
    void write(Sheet::Spot spot, std::string text, Piece::Style style = Piece::Style::Plain);
    void erase(Sheet::Spot spot);
    void fadeRow(uint32_t row) { m_result.sheet.rows[row].fadesAt = now(); }
    void cite(Sheet::Spot spot);

    uint32_t addPicture(const QString& title, Graph::Kind kind = Graph::Kind::Flow);
    PicturePart addNode(uint32_t picture, std::string name, Figure figure = Figure::Box);
    uint32_t addLine(PicturePart node, std::string text);
    void writeAside(PicturePart node, uint32_t line, std::string text);
    void rename(PicturePart node, std::string name);
    PicturePart addEdge(uint32_t picture, Graph::Edge edge);
    Picture::Node& node(PicturePart part) { return m_result.pictures[part.picture].nodes[part.index]; }
    void removeEdge(PicturePart edge);
    void markNode(PicturePart node);
    void markEdge(PicturePart edge) { m_result.steps.back().edges.push_back(edge); }

    Construction finish() { return std::move(m_result); }

private:
    void append(Phrase& phrase, std::string text, Piece::Style style = Piece::Style::Plain);
    void end(Phrase& phrase) const;
    void checkLimits() const;

    Construction m_result;
    const Cancellation& m_cancellation;
    size_t m_bytes = 0;
    /// In the newest step.
    bool m_hasWritten = false;
};

/// Names the limits.
Unplayable tooLarge();

/// `1 state`, `2 states`.
QString countOfStates(size_t count);
/// For a sentence: `a, b, c`. A long list ends by counting the rest.
QString listed(const QStringList& names);

} // namespace pw::play
