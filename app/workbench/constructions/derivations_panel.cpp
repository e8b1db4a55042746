#include "constructions/derivations_panel.h"

#include "base/limits.h"
#include "constructions/stage.h"
#include "derive/examples.h"
#include "derive/language_comparison.h"
#include "derive/sentences_by_length.h"
#include "diagnostics/wording.h"
#include "explain/speller.h"
#include "look/text_look.h"
#include "pipeline/read_only.h"
#include "playback/grammar_constructions.h"
#include "readers/grammar_file.h"
#include "session/session.h"
#include "shell/background_files.h"
#include "shell/prompts.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTreeWidget>

namespace pw {

struct DerivationsPanel::Listing {
    struct Row {
        QString sentence;
        QString remark;
        /// A text that the lexer reads as the sentence.
        std::optional<std::string> input;
    };

    QString summary;
    std::vector<Row> rows;
};

namespace {

using SentenceListing = DerivationsPanel::Listing;

std::optional<std::string> inputFor(Speller& speller, const Tokens& tokens) {
    SpelledInput spelled = speller.spell(tokens);
    return spelled.isInput ? std::optional(std::move(spelled.text)) : std::nullopt;
}

SentenceListing listExamples(const std::shared_ptr<const Compilation>& compilation,
                             const Cancellation& cancellation) {
    constexpr size_t shortestCount = 20;
    constexpr size_t mostRows = 3000;
    const LoweredGrammar& lowered = compilation->analysis()->grammar;
    Speller speller(compilation, cancellation);
    SentenceListing listing{
        DerivationsPanel::tr("The shortest sentences, then a shortest one for each production. "
                             "Double-click one to parse it.")};
    const auto add = [&](const Tokens& tokens, const QString& remark) {
        if (listing.rows.size() < mostRows) {
            listing.rows.push_back(
                {toQString(sentenceText(lowered, tokens)), remark, inputFor(speller, tokens)});
        }
    };
    for (const Tokens& tokens :
         shortestSentences(compilation->grammar, lowered, shortestCount, cancellation)) {
        add(tokens, DerivationsPanel::tr("length %1").arg(tokens.size()));
    }
    for (const ProductionExample& one : productionExamples(compilation->grammar, lowered, cancellation)) {
        add(one.sentence,
            DerivationsPanel::tr("uses %1").arg(toQString(lowered.productionText(one.production))));
    }
    return listing;
}

/// Absent unless the grammar has every name.
std::optional<Tokens> tokensNamed(const Grammar& grammar, const LanguageComparison::Sentence& names) {
    Tokens tokens;
    for (const std::string& name : names) {
        const auto found = std::ranges::find(grammar.tokens, name, &Token::name);
        if (found == grammar.tokens.end()) {
            return std::nullopt;
        }
        tokens.push_back(idAt<SymbolId>(found - grammar.tokens.begin()));
    }
    return tokens;
}

SentenceListing listDifferences(const std::shared_ptr<const Compilation>& compilation, const Request& request,
                                const QString& name, uint32_t longest, const Cancellation& cancellation) {
    const Compilation other = readOnly(request);
    const auto fault = std::ranges::find(other.diagnostics, Severity::Error, &Diagnostic::severity);
    if (fault != other.diagnostics.end()) {
        return {
            DerivationsPanel::tr("There is an error in %1, on line %2: %3")
                .arg(name, QString::number(other.sources.locate(fault->span.begin).line), messageOf(*fault))};
    }
    const LanguageComparison result =
        compareLanguages(compilation->grammar, other.grammar, {longest}, cancellation);
    const QString own = DerivationsPanel::tr("this grammar");
    SentenceListing listing{summaryOf(result, own, name)};
    Speller speller(compilation, cancellation);
    for (const auto& [sentence, owner] : {std::pair{result.onlyInFirst, own}, {result.onlyInSecond, name}}) {
        if (sentence) {
            const std::optional<Tokens> tokens = tokensNamed(compilation->grammar, *sentence);
            listing.rows.push_back({toQString(sentenceText(*sentence)),
                                    DerivationsPanel::tr("only in %1").arg(owner),
                                    tokens ? inputFor(speller, *tokens) : std::nullopt});
        }
    }
    return listing;
}

} // namespace

DerivationsPanel::DerivationsPanel(Session& session, PlaybackBar& bar)
    : ViewPanel(tr("Derivations"), session), m_mode(new QComboBox), m_length(new QSpinBox),
      m_summary(new QLabel), m_sentences(new QTreeWidget), m_comparisonRow(makeComparisonRow()),
      m_pages(new QStackedWidget), m_stage(new Stage(u"derivation"_qs, bar)) {
    m_mode->setObjectName("derivationMode");
    m_mode->setAccessibleName(tr("What to show"));
    m_mode->addItems({tr("Leftmost"), tr("Rightmost"), tr("Example sentences"), tr("Compare grammars")});
    m_pages->addWidget(m_stage);
    m_pages->addWidget(makeListPage());
    addHeading(m_mode);
    addStaleNotice(session);
    addTool(m_stage->makePdfButton(session));
    addZoomButtons(m_stage);
    addBody(m_pages);

    connect(m_mode, &QComboBox::currentIndexChanged, this, [this] {
        showListing({tr("Working…")});
        invalidate();
    });
    connect(m_length, &QSpinBox::valueChanged, this, &DerivationsPanel::invalidate);
    connect(&session, &Session::parserChanged, this, &DerivationsPanel::invalidate);
    connect(&session, &Session::resultsChanged, this, [this] {
        if (static_cast<Mode>(m_mode->currentIndex()) < Mode::Examples) {
            invalidate();
        }
    });
    connect(&job(), &JobRunner::failed, this, [this](const QString& reason) {
        m_stage->setMessage(reason);
        showListing({reason});
    });
}

QWidget* DerivationsPanel::makeComparisonRow() {
    auto* open = new QPushButton(tr("Another Grammar…"));
    auto* keep = new QPushButton(tr("Keep This Version"));
    keep->setObjectName("keepVersion");
    keep->setToolTip(tr("Compare the grammar, as you edit it, with what it is now"));
    m_length->setObjectName("comparedLength");
    m_length->setAccessibleName(tr("Longest sentence to compare"));
    m_length->setRange(1, longestListedSentence);
    m_length->setValue(static_cast<int>(ComparisonLimits().longest));
    m_length->setPrefix(tr("Up to length "));
    connect(keep, &QPushButton::clicked, this,
            [this] { compareWith(session().request(), tr("the kept version")); });
    connect(open, &QPushButton::clicked, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Compare With"), session().grammar().path());
        if (!path.isEmpty()) {
            compareWithFile(path);
        }
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(8, 2, 8, 2);
    layout->addWidget(open);
    layout->addWidget(keep);
    layout->addWidget(m_length);
    layout->addStretch();
    row->setMinimumWidth(1);
    return row;
}

QWidget* DerivationsPanel::makeListPage() {
    m_summary->setObjectName("sentenceSummary");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_summary->setContentsMargins(8, 4, 8, 4);
    m_sentences->setObjectName("sentences");
    m_sentences->setAccessibleName(tr("Sentences"));
    m_sentences->setHeaderLabels({tr("Sentence"), tr("Remark")});
    m_sentences->setRootIsDecorated(false);
    m_sentences->setUniformRowHeights(true);
    m_sentences->setFrameShape(QFrame::NoFrame);
    m_sentences->setFont(codeFont());
    connect(m_sentences, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (const QVariant input = item->data(0, Qt::UserRole); input.isValid()) {
            session().showExample(input.toByteArray().toStdString());
        }
    });
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_comparisonRow);
    column->addWidget(m_summary);
    column->addWidget(m_sentences, 1);
    return page;
}

void DerivationsPanel::choose(Mode mode) {
    m_mode->setCurrentIndex(static_cast<int>(mode));
}

void DerivationsPanel::compareWithFile(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    try {
        const Format format = formatOfGrammarFile(name);
        if (std::optional<TextFile> file = readInBackground(this, path, limits::grammarBytes)) {
            compareWith({.format = format, .grammar = {name.toStdString(), std::move(file->text)}}, name);
        }
    } catch (const FileError& error) {
        showError(this, error.message);
    }
}

void DerivationsPanel::compareWith(Request other, const QString& name) {
    m_other = std::move(other);
    m_otherName = name;
    choose(Mode::Comparison);
    invalidate();
}

void DerivationsPanel::refresh() {
    const auto mode = static_cast<Mode>(m_mode->currentIndex());
    if (mode >= Mode::Examples) {
        forget();
    }
    m_pages->setCurrentIndex(mode < Mode::Examples ? 0 : 1);
    m_comparisonRow->setVisible(mode == Mode::Comparison);
    const std::shared_ptr<const Parser>& parser = session().parser();
    if (mode < Mode::Examples) {
        showDerivation(mode);
    } else if (!parser) {
        showListing({tr("Once the grammar has no errors, its sentences show here.")});
    } else if (mode == Mode::Comparison && !m_other) {
        showListing(
            {tr("Choose another grammar, or keep this version and then edit it, to find a shortest sentence "
                "that only one of the two has.")});
    } else {
        if (mode == Mode::Comparison) {
            showListing({tr("Comparing with %1…").arg(m_otherName)});
        }
        job().start([this, mode, other = m_other, name = m_otherName, longest = m_length->value(),
                     compilation = std::shared_ptr<const Compilation>(parser, &parser->compilation())](
                        const Cancellation& cancellation) {
            return [this, listing = mode == Mode::Examples
                                        ? listExamples(compilation, cancellation)
                                        : listDifferences(compilation, *other, name, longest, cancellation)] {
                showListing(listing);
            };
        });
    }
}

void DerivationsPanel::showDerivation(Mode mode) {
    if (!session().results()) {
        m_stage->setMessage(tr("Once the grammar has parsed an input, its derivation shows here."));
        return;
    }
    const auto order =
        mode == Mode::Leftmost ? play::DerivationOrder::Leftmost : play::DerivationOrder::Rightmost;
    job().start([stage = m_stage, order, results = session().results()](const Cancellation& cancellation) {
        return stage->prepare(
            [&] { return play::playDerivation(*results->parser, results->run, order, cancellation); },
            Stage::Start::AtLastStep);
    });
}

void DerivationsPanel::showListing(const Listing& listing) {
    m_summary->setText(listing.summary);
    m_sentences->clear();
    QList<QTreeWidgetItem*> items;
    for (const Listing::Row& row : listing.rows) {
        items << new QTreeWidgetItem({row.sentence, row.remark});
        items.back()->setToolTip(0, plainToolTip(row.sentence));
        if (row.input) {
            items.back()->setData(0, Qt::UserRole, QByteArray::fromStdString(*row.input));
        }
    }
    m_sentences->addTopLevelItems(items);
    m_sentences->resizeColumnToContents(0);
    m_sentences->setColumnWidth(0,
                                std::clamp(width() * 3 / 5, 1, m_sentences->columnWidth(0) + width() / 10));
}

void DerivationsPanel::forget() {
    m_stage->setMessage({});
}

} // namespace pw
