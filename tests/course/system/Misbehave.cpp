// Does what its argument says, as a student's program might.
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

namespace {

int hog() {
    try {
        const std::vector<char> bytes(400'000'000, 'x');
        std::cout << "got " << bytes.back();
    } catch (const std::bad_alloc&) {
        std::cout << "refused";
    }
    return 0;
}

}  // namespace

int main(int argc, char* argv[]) {
    const std::string what = argc > 1 ? argv[1] : "";
    if (what == "hang" || what == "flood") {
        while (std::cout << (what == "flood" ? "again and again\n" : "")) {
        }
    } else if (what == "abort") {
        std::abort();
    } else if (what == "hog") {
        return hog();
    } else if (what == "nap") {
        std::this_thread::sleep_for(std::chrono::milliseconds(1500));
    }
    std::ofstream("litter.txt") << what;
    const char* const variable = std::getenv("MISBEHAVE");
    std::cout << what << '|' << (variable == nullptr ? "" : variable);
    return 0;
}
