// Drives jadeseal_ecp through its ports.
#include "bench.h"

static bool is_zero(const VlWide<8> &number) {
    for (int i = 0; i < 8; i++) {
        if (number[i] != 0) return false;
    }
    return true;
}

int main() {
    Vtop top;
    const auto start = [&] {
        top.mode_i = next_number();
        std::cin >> top.k_i >> top.x_i >> top.y_i;
        top.start_i = 1;
        tick(top);
        top.start_i = 0;
    };
    // Stops in the cycle of done_o, so a start that follows is as early as can be.
    const auto finish = [&] {
        unsigned cycles = 1;
        for (; !top.done_o; cycles++) {
            require(cycles < 5000, "an operation ends");
            require(!top.error_o && is_zero(top.x_o) && is_zero(top.y_o), "outputs wait for done");
            tick(top);
        }
        std::cout << cycles << ' ' << +top.error_o << ' ' << top.x_o << top.y_o;
    };
    const auto release = [&] {
        top.mode_i = 0;
        for (int i = 0; i < 8; i++) top.k_i[i] = top.x_i[i] = top.y_i[i] = 0;
    };
    return serve(top, {{"start", start}, {"finish", finish}, {"release", release}});
}
