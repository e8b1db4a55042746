#include "shell/manual_window.h"

#include "look/icons.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolBar>
#include <QVBoxLayout>

namespace pw {
namespace {

/// What a link names a heading by. Qt's reader of Markdown makes no anchors.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(uR"([^\w\- ])"_qs,
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

/// Gives headings their anchors, and everything some room, whenever a page is read.
void dress(QTextDocument& page) {
    QTextCursor cursor(&page);
    cursor.beginEditBlock();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        cursor.setPosition(block.position());
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setLeftMargin(24);
        }
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(Qt::gray);
            format.setCellPadding(4);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    // Qt leaves the backslash that keeps a bar in code from ending its cell.
    for (QTextCursor bar = page.find(u"\\|"_qs); !bar.isNull(); bar = page.find(u"\\|"_qs, bar)) {
        if (bar.currentTable() != nullptr) {
            bar.insertText(u"|"_qs);
        }
    }
    cursor.endEditBlock();
    page.setDocumentMargin(16);
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), m_browser(new QTextBrowser), m_search(new QLineEdit) {
    setWindowTitle(tr("Manual"));
    resize(900, 680);
    m_browser->setAccessibleName(tr("Page of the manual"));
    m_browser->setOpenExternalLinks(true);
    m_search->setPlaceholderText(tr("Find on this page"));
    m_search->setAccessibleName(m_search->placeholderText());

    auto* bar = new QToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QAction* back = bar->addAction(icon("back"), tr("Back"), m_browser, &QTextBrowser::backward);
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    bar->addAction(icon("home"), tr("Contents"), m_browser, &QTextBrowser::home);
    bar->addWidget(m_search);
    addAction(tr("Find"), QKeySequence::Find, m_search, qOverload<>(&QWidget::setFocus));
    addAction(tr("Close"), QKeySequence::Cancel, this, &QWidget::close);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(m_browser);

    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(m_browser, &QTextBrowser::sourceChanged, this, &ManualWindow::finishPage);
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    m_browser->setSource(QUrl(u"qrc:/docs/README.md"_qs));
    m_browser->setFocus();
}

void ManualWindow::finishPage(const QUrl& page) {
    dress(*m_browser->document());
    if (page.hasFragment()) {
        m_browser->scrollToAnchor(page.fragment());
    }
}

void ManualWindow::findNext() {
    if (!m_browser->find(m_search->text())) {
        m_browser->moveCursor(QTextCursor::Start);
        m_browser->find(m_search->text());
    }
}

} // namespace pw
