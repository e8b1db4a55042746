#pragma once

#include <string_view>

namespace pw {

/// The scripts of Unicode, in the order of QChar::Script, which gives no names at run time.
inline constexpr std::string_view scriptNames =
    "Unknown Inherited Common Latin Greek Cyrillic Armenian Hebrew Arabic Syriac Thaana Devanagari "
    "Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Thai Lao Tibetan Myanmar "
    "Georgian Hangul Ethiopic Cherokee CanadianAboriginal Ogham Runic Khmer Mongolian Hiragana Katakana "
    "Bopomofo Han Yi OldItalic Gothic Deseret Tagalog Hanunoo Buhid Tagbanwa Coptic Limbu TaiLe LinearB "
    "Ugaritic Shavian Osmanya Cypriot Braille Buginese NewTaiLue Glagolitic Tifinagh SylotiNagri "
    "OldPersian Kharoshthi Balinese Cuneiform Phoenician PhagsPa Nko Sundanese Lepcha OlChiki Vai "
    "Saurashtra KayahLi Rejang Lycian Carian Lydian Cham TaiTham TaiViet Avestan EgyptianHieroglyphs "
    "Samaritan Lisu Bamum Javanese MeeteiMayek ImperialAramaic OldSouthArabian InscriptionalParthian "
    "InscriptionalPahlavi OldTurkic Kaithi Batak Brahmi Mandaic Chakma MeroiticCursive "
    "MeroiticHieroglyphs Miao Sharada SoraSompeng Takri CaucasianAlbanian BassaVah Duployan Elbasan "
    "Grantha PahawhHmong Khojki LinearA Mahajani Manichaean MendeKikakui Modi Mro OldNorthArabian "
    "Nabataean Palmyrene PauCinHau OldPermic PsalterPahlavi Siddham Khudawadi Tirhuta WarangCiti Ahom "
    "AnatolianHieroglyphs Hatran Multani OldHungarian SignWriting Adlam Bhaiksuki Marchen Newa Osage "
    "Tangut MasaramGondi Nushu Soyombo ZanabazarSquare Dogra GunjalaGondi HanifiRohingya Makasar "
    "Medefaidrin OldSogdian Sogdian Elymaic Nandinagari NyiakengPuachueHmong Wancho Chorasmian "
    "DivesAkuru KhitanSmallScript Yezidi CyproMinoan OldUyghur Tangsa Toto Vithkuqi ";

} // namespace pw
