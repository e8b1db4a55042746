#pragma once

#include <QString>

#include <array>

namespace pw {

struct Language {
    const char* code;
    /// In itself.
    const char* name;
};

inline constexpr std::array<Language, 3> languages{{{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}}};

/// The code of the first of the user's languages that is one of ours.
QString systemLanguage();
/// Replaces the one in use. There must be an application.
void useLanguage(const QString& code);

/// While one lives, its thread translates nothing: for what programs read, and what users keep in files.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
};

} // namespace pw
