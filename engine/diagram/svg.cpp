#include "diagram/svg.h"

#include "text/qt_strings.h"

#include <QXmlStreamWriter>

namespace pw {
namespace {

constexpr const char* lineColour = "#6b7280";
constexpr const char* alertColour = "#c62828";

std::string number(double value) {
    return QByteArray::number(value, 'f', 1).toStdString();
}

std::string coordinates(const std::vector<Diagram::Point>& points, size_t first) {
    std::string text;
    for (size_t i = first; i < points.size(); ++i) {
        text += ' ' + number(points[i].x) + ',' + number(points[i].y);
    }
    return text;
}

class SvgWriter {
public:
    SvgWriter(QByteArray* bytes, bool isDocument) : m_xml(bytes), m_isDocument(isDocument) {
        m_xml.setAutoFormatting(isDocument);
    }

    void write(const Diagram& diagram, const std::string& fontFamily) {
        const std::string width = number(diagram.width);
        const std::string height = number(diagram.height);
        if (m_isDocument) {
            m_xml.writeStartDocument();
        }
        open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"width", width},
                     {"height", height},
                     {"viewBox", "0 0 " + width + ' ' + height},
                     {"font-family", fontFamily},
                     {"font-size", std::to_string(Diagram::fontSize)}});
        if (m_isDocument) {
            element("rect", {{"width", width}, {"height", height}, {"fill", "white"}});
        }
        for (const Diagram::Link& link : diagram.links) {
            write(link);
        }
        for (const Diagram::Shape& shape : diagram.shapes) {
            write(shape);
        }
        m_xml.writeEndDocument();
    }

private:
    using Attributes = std::initializer_list<std::pair<std::string_view, std::string>>;

    void open(std::string_view name, Attributes attributes) {
        m_xml.writeStartElement(toQString(name));
        for (const auto& [key, value] : attributes) {
            m_xml.writeAttribute(toQString(key), toQString(value));
        }
    }

    void element(std::string_view name, Attributes attributes) {
        open(name, attributes);
        m_xml.writeEndElement();
    }

    void write(const Diagram::Text& text) {
        if (text.text.empty()) {
            return;
        }
        const char* calmColour = text.tone == Tone::Muted ? lineColour : "#1f2328";
        open("text", {{"x", number(text.origin.x)},
                      {"y", number(text.origin.y)},
                      {"fill", text.tone == Tone::Alert ? alertColour : calmColour},
                      {"font-weight", text.tone == Tone::Strong ? "bold" : "normal"},
                      {"xml:space", "preserve"}});
        m_xml.writeCharacters(toQString(text.text));
        m_xml.writeEndElement();
    }

    void write(const Diagram::Link& link) {
        element("path",
                {{"d", 'M' + coordinates({link.curve.front()}, 0) + " C" + coordinates(link.curve, 1)},
                 {"fill", "none"},
                 {"stroke", lineColour},
                 {"stroke-width", link.label.tone == Tone::Strong ? "2.5" : "1"},
                 {"stroke-dasharray", link.isDashed ? "4 3" : "none"}});
        if (!link.head.empty()) {
            element("polygon", {{"points", coordinates(link.head, 0)}, {"fill", lineColour}});
        }
        write(link.label);
    }

    void write(const Diagram::Shape& shape) {
        const bool isAlert = shape.figure == Figure::Alert;
        element("rect", {{"x", number(shape.corner.x)},
                         {"y", number(shape.corner.y)},
                         {"width", number(shape.width)},
                         {"height", number(shape.height)},
                         {"rx", number(shape.radius())},
                         {"fill", shape.figure == Figure::Pill ? "#e6f4ea" : "#f6f8fa"},
                         {"stroke", isAlert ? alertColour : lineColour},
                         {"stroke-width", isAlert || shape.isChanged ? "2.5" : "1"},
                         {"stroke-dasharray", shape.figure == Figure::Folded ? "4 3" : "none"}});
        for (const Diagram::Text& text : shape.texts) {
            write(text);
        }
    }

    QXmlStreamWriter m_xml;
    bool m_isDocument;
};

} // namespace

std::string svgOf(const Diagram& diagram, const std::string& fontFamily) {
    QByteArray bytes;
    SvgWriter(&bytes, true).write(diagram, fontFamily);
    return bytes.toStdString();
}

std::string svgElementOf(const Diagram& diagram) {
    QByteArray bytes;
    SvgWriter(&bytes, false).write(diagram, svgFonts);
    return bytes.toStdString();
}

} // namespace pw
