#pragma once

#include <string>
#include <string_view>

class QString;

namespace pw {

struct Diagram;

/// Markup. Strings become it only by being escaped, so a user's text stays text.
class Html {
public:
    using Attributes = std::initializer_list<std::pair<std::string_view, std::string>>;

    Html() = default;
    Html(const QString& text);
    Html(const std::string& text);

    /// Only for what the program itself holds.
    static Html verbatim(std::string markup);

    const std::string& markup() const { return m_markup; }
    bool isEmpty() const { return m_markup.empty(); }
    Html& operator+=(const Html& more);

private:
    std::string m_markup;
};

Html operator+(Html first, const Html& second);

/// An attribute whose value is empty is left out.
Html tag(std::string_view name, const Html& content, Html::Attributes attributes = {});
Html styled(std::string_view name, const char* classes, const Html& content);
Html linkTo(const std::string& id, const Html& content);
Html noteOf(const Html& content);
Html pictureOf(const Diagram& diagram);

} // namespace pw
