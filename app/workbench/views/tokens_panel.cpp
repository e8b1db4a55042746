#include "views/tokens_panel.h"

#include "diagram/graph.h"
#include "look/text_look.h"
#include "panels/line_label.h"
#include "panels/list_model.h"
#include "run/token_list.h"
#include "session/selector.h"
#include "session/session.h"
#include "text/qt_strings.h"
#include "text/utf8.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableView>

namespace pw {
namespace {

struct TokenRows {
    struct Row {
        Lexeme lexeme;
        uint32_t line;
        uint32_t column;
    };

    std::shared_ptr<const RunResults> results;
    std::vector<Row> rows;
    bool isCutShort = false;
};

/// Lines and columns are counted in one pass: locating each token apart is quadratic on one long line.
TokenRows listTokens(std::shared_ptr<const RunResults> results, const Cancellation& cancellation) {
    const std::string_view input = *results->input;
    const Run run = results->tokens ? runOfTokens(*results->tokens) : results->parser->tokenize(input);
    TokenRows list{.results = std::move(results), .isCutShort = run.error.has_value()};
    list.rows.reserve(run.tokens.size());
    size_t offset = 0;
    uint32_t line = 1;
    uint32_t column = 1;
    for (const Lexeme& lexeme : run.tokens) {
        cancellation.throwIfRequested();
        // The tokens of one match need not come in the order of their texts.
        if (lexeme.span.begin < offset) {
            line -= std::ranges::count(input.substr(lexeme.span.begin, offset - lexeme.span.begin), '\n');
            offset = input.substr(0, lexeme.span.begin).rfind('\n') + 1;
            column = 1;
        }
        for (; offset < lexeme.span.begin; offset += decodeUtf8(input.substr(offset)).length) {
            const bool endsLine = input[offset] == '\n';
            line += endsLine ? 1 : 0;
            column = endsLine ? 1 : column + 1;
        }
        list.rows.push_back({lexeme, line, column});
    }
    return list;
}

} // namespace

class TokenModel : public ListModel {
public:
    TokenModel() : ListModel({TokensPanel::tr("Place"), TokensPanel::tr("Token"), TokensPanel::tr("Text")}) {}

    const TokenRows* list() const { return m_list.get(); }

    void setList(std::shared_ptr<const TokenRows> list) {
        beginResetModel();
        m_list = std::move(list);
        endResetModel();
    }

protected:
    int size() const override { return m_list ? static_cast<int>(m_list->rows.size()) : 0; }

    QVariant cell(int row, int column, int role) const override {
        constexpr uint32_t textColumns = 200;
        if (role != Qt::DisplayRole) {
            return {};
        }
        const TokenRows::Row& token = m_list->rows[row];
        if (column == 0) {
            return u"%1:%2"_qs.arg(token.line).arg(token.column);
        }
        const RunResults& results = *m_list->results;
        const std::string_view name = results.parser->compilation().grammar.tokens[token.lexeme.token].name;
        const Span span = token.lexeme.span;
        return toQString(
            labelText(column == 1 ? name : std::string_view(*results.input).substr(span.begin, span.size()),
                      textColumns));
    }

private:
    std::shared_ptr<const TokenRows> m_list;
};

TokensPanel::TokensPanel(Session& session)
    : ViewPanel(tr("Tokens"), session), m_model(new TokenModel), m_view(new QTableView),
      m_status(new LineLabel(u"tokenStatus"_qs)) {
    // A tree view would lay out every row.
    QTableView* view = m_view;
    m_model->setParent(view);
    view->setObjectName("tokens");
    view->setAccessibleName(tr("Tokens"));
    view->setModel(m_model);
    view->setFont(codeFont());
    view->setFrameShape(QFrame::NoFrame);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setTabKeyNavigation(false);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 4);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setStretchLastSection(true);
    m_status->setContentsMargins(8, 4, 8, 4);
    addStaleNotice(session);
    addBody(view);
    addBody(m_status, 0);
    setFocusProxy(view);

    connect(&session, &Session::resultsChanged, this, &TokensPanel::invalidate);
    connect(&job(), &JobRunner::failed, m_status, &LineLabel::setLine);
    connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, &session](const QModelIndex& index) {
                if (index.isValid() && !m_isFollowing && m_model->list()->results == session.results()) {
                    const Lexeme& lexeme = m_model->list()->rows[index.row()].lexeme;
                    const Parser& parser = *session.results()->parser;
                    session.selector().select(
                        this, &parser,
                        InputPlace{lexeme.span, parser.compilation().grammar.tokens[lexeme.token].name});
                }
            });
}

void TokensPanel::refresh() {
    if (!session().results()) {
        m_model->setList(nullptr);
        m_status->setLine(session().parser()
                              ? tr("Parsing…")
                              : tr("The input's tokens appear here once the grammar can run."));
        return;
    }
    job().start([this, results = session().results()](const Cancellation& cancellation) {
        return [this, list = freedInBackground(
                          std::make_shared<const TokenRows>(listTokens(results, cancellation)))] {
            m_model->setList(list);
            m_status->setLine((list->isCutShort ? tr("Tokens before the error: %L1") : tr("Tokens: %L1"))
                                  .arg(list->rows.size()));
            followSelection();
        };
    });
}

void TokensPanel::forget() {
    m_model->setList(nullptr);
}

/// For a node, its first token.
void TokensPanel::followSelection() {
    const TokenRows* list = m_model->list();
    if (list == nullptr || list->results != session().results()) {
        return;
    }
    const std::vector<Span>& spans = session().selector().selectionFor(list->results->parser.get()).input;
    const auto found =
        spans.empty()
            ? list->rows.end()
            : std::ranges::upper_bound(list->rows, spans.front().begin, {},
                                       [](const TokenRows::Row& row) { return row.lexeme.span.end; });
    const QScopedValueRollback following(m_isFollowing, true);
    const bool isFound = found != list->rows.end() && found->lexeme.span.begin < spans.front().end;
    m_view->setCurrentIndex(isFound ? m_model->index(static_cast<int>(found - list->rows.begin()), 0)
                                    : QModelIndex());
}

} // namespace pw
