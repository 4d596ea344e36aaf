// Drives the arithmetic units in units.sv.
#include "bench.h"

int main() {
    Vtop top;
    const auto multiply = [&] {
        top.curve_i = next_number();
        std::cin >> top.a_i >> top.b_i >> top.once_i >> top.twice_i;
        for (int level : {1, 0}) {
            top.multiply_i = level << top.curve_i;
            top.eval();
        }
        std::cout << top.reduced_o;
    };
    const auto add = [&] {
        top.curve_i = next_number();
        top.order_i = next_number();
        top.subtract_i = next_number();
        top.halve_i = next_number();
        std::cin >> top.a_i >> top.b_i;
        top.eval();
        std::cout << top.added_o;
    };
    const auto divide = [&] {
        top.curve_i = next_number();
        top.order_i = next_number();
        std::cin >> top.a_i >> top.b_i;
        top.start_i = 1;
        tick(top);
        top.start_i = 0;
        unsigned cycles = 1;
        for (; top.busy_o; cycles++) {
            require(cycles < 1000, "a division ends");
            tick(top);
        }
        tick(top);
        std::cout << cycles << ' ' << top.quotient_o;
    };
    return serve(top, {{"multiply", multiply}, {"add", add}, {"divide", divide}});
}
