// Shared by the benches. Each reads one command a line and answers with one line of hexadecimal
// numbers; the Python tests choose the inputs and judge the answers.
#pragma once

#include <verilated.h>
#include <verilated_save.h>

#include <cstdlib>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <string>

#include "Vtop.h"

template <std::size_t Words>
std::istream &operator>>(std::istream &in, VlWide<Words> &number) {
    std::string digits;
    in >> digits;
    digits.insert(0, 8 * Words - digits.size(), '0');
    for (std::size_t i = 0; i < Words; i++) {
        number[Words - 1 - i] = std::stoul(digits.substr(8 * i, 8), nullptr, 16);
    }
    return in;
}

template <std::size_t Words>
std::ostream &operator<<(std::ostream &out, const VlWide<Words> &number) {
    for (std::size_t i = Words; i-- > 0;) out << std::setw(8) << std::setfill('0') << number[i];
    return out << ' ';
}

inline unsigned next_number() {
    unsigned number = 0;
    std::cin >> number;
    return number;
}

inline void require(bool holds, const char *rule) {
    if (holds) return;
    std::cerr << "broken rule: " << rule << '\n';
    std::exit(1);
}

inline void tick(Vtop &top) {
    top.clk_i = 0;
    top.eval();
    top.clk_i = 1;
    top.eval();
}

// No clock edge falls within the pulse.
inline void reset(Vtop &top) {
    for (int level : {1, 0, 1}) {
        top.rst_ni = level;
        top.eval();
    }
}

using Commands = std::map<std::string, std::function<void()>>;

inline int serve(Vtop &top, Commands commands) {
    commands["reset"] = [&] { reset(top); };
    commands["idle"] = [&] {
        for (unsigned cycles = next_number(); cycles > 0; cycles--) tick(top);
    };
    // Writes every variable of the design to a file.
    commands["save"] = [&] {
        std::string path;
        std::getline(std::cin >> std::ws, path);
        VerilatedSave file;
        file.open(path);
        file << top;
    };
    std::cin >> std::hex;
    std::cout << std::hex;
    reset(top);
    for (std::string name; std::cin >> name; std::cout << std::endl) commands.at(name)();
    top.final();
    return 0;
}
