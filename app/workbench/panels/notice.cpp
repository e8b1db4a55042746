#include "panels/notice.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace pw {
namespace {

constexpr int iconSize = 14;
constexpr int padding = 8;

} // namespace

Notice::Notice(const QString& name) : m_label(new QLabel) {
    setObjectName(name);
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long word must not widen the window.
    m_label->setMinimumWidth(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(iconSize + (2 * padding), 4, 4, 4);
    row->addWidget(m_label, 1);
}

QString Notice::message() const {
    return m_label->text();
}

void Notice::setMessage(const QIcon& icon, const QString& message) {
    m_icon = icon;
    m_label->setText(message);
    if (parentWidget() != nullptr) {
        show();
    }
    update();
}

QPushButton* Notice::addButton(const QString& text) {
    auto* button = new QPushButton(text);
    layout()->addWidget(button);
    return button;
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_icon.paint(&painter, padding, (height() - iconSize) / 2, iconSize, iconSize);
}

} // namespace pw
