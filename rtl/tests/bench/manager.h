// An AXI4-Lite manager with random stalls, and the source behind a signer's random port.
#pragma once

#include <deque>
#include <random>

#include "bench.h"

#ifdef SIGNER
constexpr uint32_t AddressMask = 0xff;
#else
constexpr uint32_t AddressMask = 0x7f;
#endif

struct Manager {
    Vtop top;
    std::minstd_rand random{1};
    unsigned response = 0;

    std::deque<uint32_t> planted;  // random words to hand out before the generator's own
    std::mt19937 generator{2};
    bool slow_source = false;

    bool running = false;
    unsigned cycle = 0;                // of the last operation, whose start was cycle 0
    std::function<void()> in_a_cycle;  // called once in each of its later cycles

    void clock() {
#ifdef SIGNER
        const bool taken = top.random_ready_o && (!slow_source || random() % 4 == 0);
        top.random_valid_i = taken;
        top.random_i = !taken ? 0 : planted.empty() ? generator() : planted.front();
        if (taken && !planted.empty()) planted.pop_front();
#endif
        const bool starts = top.awready_o && top.awaddr_i == 0x08 && top.wdata_i & 1;
        tick(top);
        if (starts) cycle = 0;
        running = (running || starts) && !top.irq_o;
        if (!running) return;
        cycle++;
        if (in_a_cycle) in_a_cycle();
    }

    // Address and data are offered in either order, and the response is often kept waiting.
    void write(uint32_t address, uint32_t data, unsigned strobes) {
        bool address_due = true, data_due = true, offered = false;
        for (int cycles = 0;; cycles++) {
            require(cycles < 100, "a write ends");
            top.awvalid_i = address_due && (top.awvalid_i || random() % 2);
            top.wvalid_i = data_due && (top.wvalid_i || random() % 2);
            top.awaddr_i = (top.awvalid_i ? address : random()) & AddressMask;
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
            clock();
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
            top.araddr_i = (top.arvalid_i ? address : random()) & AddressMask;
            top.rready_i = random() % 2;
            top.eval();
            require(!top.rvalid_o || !due, "data follows its address");
            require(!offered || (top.rvalid_o && top.rdata_o == data), "data is held");
            offered = top.rvalid_o;
            data = top.rdata_o;
            response = top.rresp_o;
            due &= !(top.arvalid_i && top.arready_o);
            clock();
            if (offered && top.rready_i) break;
        }
        top.araddr_i = top.rready_i = 0;
        return data;
    }
};
