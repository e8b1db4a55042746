#include "handout/html.h"

#include "diagram/svg.h"
#include "text/qt_strings.h"

namespace pw {

// A browser drops a null character without a trace.
Html::Html(const QString& text) : m_markup(text.toHtmlEscaped().replace(QChar(), u'␀').toStdString()) {}

Html::Html(const std::string& text) : Html(toQString(text)) {}

Html Html::verbatim(std::string markup) {
    Html html;
    html.m_markup = std::move(markup);
    return html;
}

Html& Html::operator+=(const Html& more) {
    m_markup += more.m_markup;
    return *this;
}

Html operator+(Html first, const Html& second) {
    first += second;
    return first;
}

Html tag(std::string_view name, const Html& content, Html::Attributes attributes) {
    std::string markup = '<' + std::string(name);
    for (const auto& [key, value] : attributes) {
        if (!value.empty()) {
            markup.append(" ").append(key).append("=\"").append(Html(value).markup()).append("\"");
        }
    }
    markup.append(">").append(content.markup()).append("</").append(name).append(">");
    return Html::verbatim(std::move(markup));
}

Html styled(std::string_view name, const char* classes, const Html& content) {
    return tag(name, content, {{"class", classes}});
}

Html linkTo(const std::string& id, const Html& content) {
    return tag("a", content, {{"href", '#' + id}});
}

Html noteOf(const Html& content) {
    return styled("p", "note", content);
}

Html pictureOf(const Diagram& diagram) {
    return Html::verbatim(svgElementOf(diagram));
}

} // namespace pw
