// Drives the arithmetic units in units.sv.
#include "bench.h"

int main() {
    Vtop top;
    const auto multiply = [&] {
        std::cin >> top.a_i >> top.b_i;
        top.eval();
        std::cout << top.sum_o << top.carry_o << +top.spill_o;
    };
    const auto reduce = [&] {
        top.curve_i = next_number();
        std::cin >> top.sum_i >> top.carry_i;
        top.spill_i = next_number();
        std::cin >> top.a_i >> top.b_i;
        top.eval();
        std::cout << top.reduced_o;
    };
    const auto add = [&] {
        top.curve_i = next_number();
        top.subtract_i = next_number();
        top.halve_i = next_number();
        std::cin >> top.a_i >> top.b_i;
        top.eval();
        std::cout << top.added_o;
    };
    const auto invert = [&] {
        top.curve_i = next_number();
        std::cin >> top.a_i;
        top.start_i = 1;
        tick(top);
        top.start_i = 0;
        unsigned cycles = 1;
        for (; top.busy_o; cycles++) {
            require(cycles < 1000, "an inversion ends");
            tick(top);
        }
        tick(top);
        std::cout << cycles << ' ' << top.inverse_o;
    };
    return serve(top,
                 {{"multiply", multiply}, {"reduce", reduce}, {"add", add}, {"invert", invert}});
}
