// An AXI4-Lite manager for jadeseal_ecp_axil, with random stalls, and the C driver on top of it.
#include <random>

#include "bench.h"
#include "jadeseal_ecp.h"

namespace {

struct Manager {
    Vtop top;
    std::minstd_rand random{1};
    unsigned response = 0;

    // Address and data are offered in either order, and the response is often kept waiting.
    void write(uint32_t address, uint32_t data, unsigned strobes) {
        bool address_due = true, data_due = true, offered = false;
        for (int cycles = 0;; cycles++) {
            require(cycles < 100, "a write ends");
            top.awvalid_i = address_due && (top.awvalid_i || random() % 2);
            top.wvalid_i = data_due && (top.wvalid_i || random() % 2);
            top.awaddr_i = (top.awvalid_i ? address : random()) & 0x7f;
            top.wdata_i = top.wvalid_i ? data : random();
            top.wstrb_i = (top.wvalid_i ? strobes : random()) & 0xf;
            top.bready_i = random() % 2;
            top.eval();
            require(!top.bvalid_o || !(address_due || data_due), "a response follows its write");
            require(!offered || (top.bvalid_o && top.bresp_o == response), "a response is held");
            offered = top.bvalid_o;
            response = top.bresp_o;
            address_due &= !(top.awvalid_i && top.awready_o);
            data_due &= !(top.wvalid_i && top.wready_o);
            tick(top);
            if (offered && top.bready_i) break;
        }
        top.awaddr_i = top.wdata_i = top.wstrb_i = top.bready_i = 0;
    }

    uint32_t read(uint32_t address) {
        bool due = true, offered = false;
        uint32_t data = 0;
        for (int cycles = 0;; cycles++) {
            require(cycles < 100, "a read ends");
            top.arvalid_i = due && (top.arvalid_i || random() % 2);
            top.araddr_i = (top.arvalid_i ? address : random()) & 0x7f;
            top.rready_i = random() % 2;
            top.eval();
            require(!top.rvalid_o || !due, "data follows its address");
            require(!offered || (top.rvalid_o && top.rdata_o == data), "data is held");
            offered = top.rvalid_o;
            data = top.rdata_o;
            response = top.rresp_o;
            due &= !(top.arvalid_i && top.arready_o);
            tick(top);
            if (offered && top.rready_i) break;
        }
        top.araddr_i = top.rready_i = 0;
        return data;
    }
};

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

}  // namespace

int main() {
    Manager manager;
    const auto write = [&] {
        const unsigned address = next_number(), data = next_number(), strobes = next_number();
        manager.write(address, data, strobes);
        std::cout << manager.response;
    };
    const auto read = [&] {
        const uint32_t data = manager.read(next_number());
        std::cout << manager.response << ' ' << data;
    };
    const auto irq = [&] { std::cout << +manager.top.irq_o; };
    const auto driver = [&] { call_driver({driver_read, driver_write, &manager}); };
    // Plain memory that starts with the given word stands for a missing or a hung device.
    const auto driver_on_memory = [&] {
        uint32_t memory[32] = {next_number()};
        call_driver(jadeseal_ecp_mmio(memory));
        std::cout << memory[8];
    };
    return serve(manager.top, {{"write", write},
                               {"read", read},
                               {"irq", irq},
                               {"driver", driver},
                               {"driver_on_memory", driver_on_memory}});
}
