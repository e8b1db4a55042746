#pragma once

#include <string>
#include <string_view>

/// Flex scans a buffer in place only if it ends in two zero bytes.
constexpr size_t paddingBytes = 2;

inline std::string_view withoutPadding(const std::string& padded) {
    return {padded.data(), padded.size() - paddingBytes};
}

/// Whether the text is JSON. Each contender defines this, and all share one `main`.
bool accepts(std::string& padded);
