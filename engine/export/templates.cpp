#include "export/templates.h"

#include "base/limits.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

#include <QRegularExpression>
#include <kainjow/mustache.hpp>

namespace pw {

std::string bundledFile(const std::string& path) {
    return readTextFile(toQString(":/" + path), limits::grammarBytes).text;
}

std::string renderTemplate(const std::string& name, const TemplateValues& values) {
    kainjow::mustache::data data("mark", std::string(generatedMark));
    for (const auto& [key, value] : values) {
        data.set(key, value);
    }
    static const QRegularExpression loneTag(QStringLiteral(R"(^(\{\{[#^/]\w+\}\})\n)"),
                                            QRegularExpression::MultilineOption);
    kainjow::mustache::mustache form(toQString(bundledFile("templates/" + name + ".mustache"))
                                         .replace(loneTag, QStringLiteral("\\1"))
                                         .toStdString());
    form.set_custom_escape([](const std::string& text) { return text; });
    return form.render(data);
}

} // namespace pw
