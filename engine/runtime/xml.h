/* Names and text in XML. */
#ifndef PW_XML_H
#define PW_XML_H

#include "writer.h"

#include <stdbool.h>

/* What XML cannot hold becomes U+FFFD. */
static inline void pw_write_xml_text(pw_writer* writer, const char* text, uint32_t begin, uint32_t end,
                                     bool is_attribute) {
    for (uint32_t at = begin; at < end;) {
        const unsigned char byte = (unsigned char)text[at];
        const uint32_t length = pw_character_length(text, at, end);
        const bool is_blank = byte == '\t' || byte == '\n' || byte == '\r';
        const char* escape = NULL;
        if (byte == '&' || byte == '<') {
            escape = byte == '&' ? "&amp;" : "&lt;";
        } else if (byte == (is_attribute ? '"' : '>')) {
            escape = is_attribute ? "&quot;" : "&gt;";
        } else if (is_blank && is_attribute) {
            escape = byte == '\t' ? "&#9;" : byte == '\n' ? "&#10;" : "&#13;";
        } else if (length == 0 || (byte < ' ' && !is_blank) ||
                   (byte == 0xEF && (unsigned char)text[at + 1] == 0xBF &&
                    (unsigned char)text[at + 2] >= 0xBE)) {
            escape = "\xEF\xBF\xBD";
        }
        const uint32_t next = at + (length == 0 ? 1 : length);
        if (escape) {
            pw_write(writer, text + begin, at - begin);
            pw_write_text(writer, escape);
            begin = next;
        }
        at = next;
    }
    pw_write(writer, text + begin, end - begin);
}

/* Each ASCII character that a name cannot hold becomes `_`, as do the arrows and signs of U+2000 to U+2FFF.
 */
static inline void pw_write_xml_name(pw_writer* writer, const pw_tables* tables, uint32_t name) {
    const char* text = tables->name_text;
    const uint32_t end = tables->names[name + 1];
    for (uint32_t at = tables->names[name]; at < end; at = pw_next_character(text, at, end)) {
        const unsigned char byte = (unsigned char)text[at];
        const uint32_t length = pw_character_length(text, at, end);
        const bool is_letter =
            ((byte | 32) >= 'a' && (byte | 32) <= 'z') || (length > 1 && byte != 0xC2 && byte != 0xE2);
        const bool may_follow = (byte >= '0' && byte <= '9') || byte == '-' || byte == '.';
        const bool fits = is_letter || (may_follow && at > tables->names[name]);
        pw_write(writer, fits ? text + at : "_", fits ? length : 1);
    }
}

#endif
