#include "accepts.h"

#include <cstdio>
#include <filesystem>
#include <fstream>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::fprintf(stderr, "usage: %s FILE REPEATS\n", argv[0]);
        return 2;
    }
    const auto size = std::filesystem::file_size(argv[1]);
    std::string padded(size + paddingBytes, '\0');
    if (!std::ifstream(argv[1], std::ios::binary).read(padded.data(), static_cast<std::streamsize>(size))) {
        std::perror(argv[1]);
        return 2;
    }
    for (int repeats = std::stoi(argv[2]); repeats > 0; --repeats) {
        if (!accepts(padded)) {
            return 1;
        }
    }
    return 0;
}
