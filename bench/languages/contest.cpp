// Runs a language's rival and its exports in one process, on a text in memory.
#include "language.h"
#include "language.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

extern "C" bool rivalAccepts(const char* text);

namespace {

bool isAccepted(language_result* result) {
    const bool accepted = language_is_accepted(result);
    language_free(result);
    return accepted;
}

struct Contender {
    const char* name;
    bool (*accepts)(const std::string& text);
};

constexpr language_handler idleHandler{nullptr, [](void*, language_token) {},
                                       [](void*, language_text, size_t, size_t, size_t) {}, nullptr};

constexpr std::array<Contender, 6> contenders{{
    {"rival", [](const std::string& text) { return rivalAccepts(text.c_str()); }},
    {"c", [](const std::string& text) { return isAccepted(language_recognize(text.data(), text.size())); }},
    {"cpp", [](const std::string& text) { return static_cast<bool>(language_parser::recognize(text)); }},
    {"c-tree", [](const std::string& text) { return isAccepted(language_parse(text.data(), text.size())); }},
    {"cpp-tree", [](const std::string& text) { return static_cast<bool>(language_parser::parse(text)); }},
    {"c-stream",
     [](const std::string& text) {
         return isAccepted(language_stream(text.data(), text.size(), &idleHandler));
     }},
}};

/// Of the processor, with the system's work of mapping memory.
double secondsOf(const Contender& contender, const std::string& text) {
    const std::clock_t start = std::clock();
    if (!contender.accepts(text)) {
        std::fprintf(stderr, "%s rejects the text\n", contender.name);
        std::exit(1);
    }
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// A line for each contender, with its median time. They take turns.
void printTimes(const std::string& text) {
    constexpr size_t rounds = 21;
    // The first tree also pays for fresh pages.
    std::printf("first-tree %f\n", secondsOf(contenders[3], text));
    std::array<std::vector<double>, contenders.size()> times;
    for (size_t turn = 0; turn < rounds * contenders.size(); ++turn) {
        times[turn % contenders.size()].push_back(secondsOf(contenders[turn % contenders.size()], text));
    }
    for (size_t i = 0; i < contenders.size(); ++i) {
        std::ranges::sort(times[i]);
        std::printf("%s %f\n", contenders[i].name, times[i][rounds / 2]);
    }
}

void printVerdicts(const std::string& text) {
    for (const Contender& contender : contenders) {
        std::putchar(contender.accepts(text) ? '+' : '-');
    }
    std::putchar('\n');
}

void printTerms(const std::string& text) {
    language_result* result = language_parse(text.data(), text.size());
    char* term = language_to_term(result);
    std::printf("%s\n%s\n", term != nullptr ? term : "", language_parser::parse(text).toTerm().c_str());
    std::free(term);
    language_free(result);
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view job = argc > 2 ? argv[1] : "";
    if (job != "times" && job != "verdicts" && job != "terms") {
        std::fprintf(stderr, "usage: %s times|verdicts|terms FILE...\n", argv[0]);
        return 2;
    }
    for (int i = 2; i < argc; ++i) {
        std::ifstream file(argv[i], std::ios::binary);
        const std::string text{std::istreambuf_iterator<char>(file), {}};
        (job == "times" ? printTimes : job == "verdicts" ? printVerdicts : printTerms)(text);
    }
    return 0;
}
