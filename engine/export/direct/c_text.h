#pragma once

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <cstdint>
#include <span>
#include <string>

// Small pieces of C for the direct generators.
namespace pw::direct {

/// As a character if it is a printable one.
std::string byteLiteral(uint32_t byte);

/// A comment that holds any text, in ASCII and on one line.
std::string comment(std::string_view text);

/// Ends the parse without success unless the condition holds.
std::string require(std::string_view condition);

/// A constant array of the narrowest type.
std::string numberArray(std::string_view name, std::span<const uint32_t> numbers);

} // namespace pw::direct
