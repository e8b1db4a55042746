#include "accepts.h"
#include "json.hpp"

bool accepts(std::string& padded) {
    return static_cast<bool>(json_parser::parse(withoutPadding(padded)));
}
