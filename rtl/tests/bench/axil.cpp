// Drives either AXI top: word by word, through the C driver, or with probes attached.
#include "jadeseal_ecp.h"
#include "manager.h"
#include "probes.h"

namespace {

uint32_t driver_read(void *context, uint32_t offset) {
    auto *manager = static_cast<Manager *>(context);
    const uint32_t data = manager->read(offset);
    require(manager->response == 0, "the driver's reads are accepted");
    return data;
}

void driver_write(void *context, uint32_t offset, uint32_t value) {
    auto *manager = static_cast<Manager *>(context);
    manager->write(offset, value, 0xf);
    require(manager->response == 0, "the driver's writes are accepted");
}

void next_bytes(uint8_t *bytes) {
    VlWide<8> number;
    std::cin >> number;
    for (int i = 0; i < 32; i++) bytes[31 - i] = number[i / 4] >> 8 * (i % 4);
}

void print_bytes(const uint8_t *bytes) {
    for (int i = 0; i < 32; i++) std::cout << std::setw(2) << std::setfill('0') << +bytes[i];
    std::cout << ' ';
}

void call_driver(const jadeseal_ecp_bus &bus) {
    const auto curve = static_cast<jadeseal_ecp_curve>(next_number());
    const unsigned mode = next_number();
    uint8_t k[32];
    jadeseal_ecp_point point;
    for (uint8_t *number : {k, point.x, point.y}) next_bytes(number);
    const auto with_point = mode == 0 ? jadeseal_ecp_mul : jadeseal_ecp_mul_vartime;
    std::cout << (mode == 1 ? jadeseal_ecp_mul_base(&bus, curve, k, &point)
                            : with_point(&bus, curve, k, &point, &point))
              << ' ';
    print_bytes(point.x);
    print_bytes(point.y);
}

void load_key(const jadeseal_ecp_bus &bus) {
    uint8_t key[32];
    jadeseal_ecp_point point = {};
    next_bytes(key);
    std::cout << jadeseal_ecp_load_key(&bus, key, &point) << ' ';
    print_bytes(point.x);
    print_bytes(point.y);
}

void sign(const jadeseal_ecp_bus &bus) {
    uint8_t digest[32];
    jadeseal_ecp_signature signature = {};
    next_bytes(digest);
    std::cout << jadeseal_ecp_sign(&bus, digest, &signature) << ' ';
    print_bytes(signature.r);
    print_bytes(signature.s);
}

void verify(const jadeseal_ecp_bus &bus) {
    uint8_t digest[32];
    jadeseal_ecp_point point;
    jadeseal_ecp_signature signature;
    for (uint8_t *number : {point.x, point.y, digest, signature.r, signature.s}) next_bytes(number);
    std::cout << jadeseal_ecp_verify(&bus, &point, digest, &signature);
}

void add_driver(Commands &commands, Manager &manager) {
    const jadeseal_ecp_bus bus = {driver_read, driver_write, &manager};
    commands["driver"] = [=] { call_driver(bus); };
    commands["load_key"] = [=] { load_key(bus); };
    commands["sign"] = [=] { sign(bus); };
    commands["verify"] = [=] { verify(bus); };
    commands["forget_key"] = [=] { std::cout << jadeseal_ecp_forget_key(&bus); };
    // Plain memory that starts with the given word stands for a missing or a hung device.
    commands["driver_on_memory"] = [] {
        uint32_t memory[32] = {next_number()};
        call_driver(jadeseal_ecp_mmio(memory));
        std::cout << memory[8];
    };
}

void add_bus(Commands &commands, Manager &manager) {
    commands["write"] = [&] {
        const unsigned address = next_number(), data = next_number(), strobes = next_number();
        manager.write(address, data, strobes);
        std::cout << manager.response;
    };
    commands["read"] = [&] {
        const uint32_t data = manager.read(next_number());
        std::cout << manager.response << ' ' << data;
    };
    commands["write_number"] = [&] {
        const unsigned address = next_number();
        VlWide<8> number;
        std::cin >> number;
        for (unsigned i = 0; i < 8; i++) {
            manager.write(address + 4 * i, number[i], 0xf);
            std::cout << manager.response << ' ';
        }
    };
    commands["read_number"] = [&] {
        const unsigned address = next_number();
        VlWide<8> number;
        for (unsigned i = 0; i < 8; i++) number[i] = driver_read(&manager, address + 4 * i);
        std::cout << number;
    };
    commands["irq"] = [&] { std::cout << +manager.top.irq_o; };
    // Waits for the interrupt, and answers with the engine's cycles from start to done.
    commands["finish"] = [&] {
        while (manager.running) {
            require(manager.cycle < 400000, "an operation ends");
            manager.clock();
        }
        manager.in_a_cycle = nullptr;
        std::cout << manager.cycle;
    };
    commands["plant"] = [&] {
        manager.planted.clear();
        for (unsigned words = next_number(); words > 0; words--) {
            manager.planted.push_back(next_number());
        }
    };
    commands["slow_source"] = [&] { manager.slow_source = true; };
}

struct Probes {
    std::vector<Signal> signals = find_signals();
    std::vector<CycleSamples> cycles;

    // `flip` and `trace` apply to the next operation, up to `finish`.
    void add(Commands &commands, Manager &manager) {
        commands["signals"] = [&] {
            for (const Signal &signal : signals) {
                std::cout << signal.name << ':' << signal.bits << ' ';
            }
        };
        commands["flip"] = [&] {
            const unsigned cycle = next_number(), index = next_number(), bit = next_number();
            manager.in_a_cycle = [&, cycle, index, bit] {
                if (manager.cycle != cycle) return;
                signals.at(index).flip(bit);
                Vtop___024root___eval_settle(manager.top.rootp);
            };
        };
        commands["trace"] = [&] {
            const unsigned group = next_number();
            for (Signal &signal : signals) signal.toggles();
            manager.in_a_cycle = [&, group] { sample(manager.cycle, group); };
        };
        // For each cycle, in hundredths: the score of all toggles, then the worst of one signal's.
        commands["scores"] = [&] {
            for (const CycleSamples &cycle : cycles) {
                std::cout << std::lround(100 * cycle.total.score()) << ' '
                          << std::lround(100 * cycle.worst_signal()) << ' ';
            }
            cycles.clear();
        };
    }

    void sample(unsigned cycle, unsigned group) {
        if (cycle > cycles.size()) cycles.emplace_back();
        cycles[cycle - 1].add(group, signals);
    }
};

}  // namespace

int main() {
    Manager manager;
    Probes probes;
    Commands commands;
    add_bus(commands, manager);
    add_driver(commands, manager);
    probes.add(commands, manager);
    return serve(manager.top, commands);
}
