// Looks inside the design, at the signals that probes.vlt lists: flips their bits, and gathers
// their toggle counts for Welch's t-test.
#pragma once

#include <verilated.h>
#include <verilated_syms.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <string>
#include <vector>

#include "Vtop.h"

// Verilator's own function that recomputes all logic from the registers. Declaring the registers
// writable would run it on every call of eval(), at three times the cost of a cycle.
void Vtop___024root___eval_settle(Vtop___024root *);

struct Signal {
    std::string name;
    unsigned bits;  // of all its words, if it is a memory
    uint8_t *now;   // little-endian, like every host that runs these tests
    std::vector<uint8_t> before;

    void flip(unsigned bit) const { now[bit / 8] ^= 1 << bit % 8; }

    // Since the last call.
    unsigned toggles() {
        unsigned count = 0;
        for (size_t i = 0; i < before.size(); i++) count += __builtin_popcount(before[i] ^ now[i]);
        std::memcpy(before.data(), now, before.size());
        return count;
    }
};

inline std::vector<Signal> find_signals() {
    std::vector<Signal> signals;
    for (const auto &[path, scope] : *Verilated::threadContextp()->scopeNameMap()) {
        if (!scope->varsp()) continue;
        for (const auto &[name, variable] : *scope->varsp()) {
            const unsigned words = variable.udims() ? variable.elements(1) : 1;
            signals.push_back({std::string(path) + '.' + name,
                               words * variable.packed().elements(),
                               static_cast<uint8_t *>(variable.datap()),
                               std::vector<uint8_t>(variable.totalSize())});
        }
    }
    return signals;
}

struct Moments {
    double count = 0, sum = 0, squares = 0;

    void add(double value) { count += 1, sum += value, squares += value * value; }
    double mean() const { return sum / count; }
    double variance_of_mean() const { return (squares - sum * mean()) / (count - 1) / count; }
};

// Traces fall into four groups: fixed and random, in each of two independent experiments.
struct Sample {
    std::array<Moments, 4> groups;

    // The smaller |t| of the two experiments, or zero if they disagree on its sign.
    double score() const {
        const double first = t(groups[0], groups[1]), second = t(groups[2], groups[3]);
        return first * second > 0 ? std::min(std::abs(first), std::abs(second)) : 0;
    }

    // The floor lets two different constants give a large t instead of an infinite one.
    static double t(const Moments &a, const Moments &b) {
        const double variance = std::max(a.variance_of_mean() + b.variance_of_mean(), 1e-6);
        return (a.mean() - b.mean()) / std::sqrt(variance);
    }
};

struct CycleSamples {
    Sample total;
    std::vector<Sample> each;

    void add(unsigned group, std::vector<Signal> &signals) {
        each.resize(signals.size());
        unsigned all = 0;
        for (size_t i = 0; i < signals.size(); i++) {
            const unsigned toggles = signals[i].toggles();
            each[i].groups.at(group).add(toggles);
            all += toggles;
        }
        total.groups.at(group).add(all);
    }

    double worst_signal() const {
        double worst = 0;
        for (const Sample &sample : each) worst = std::max(worst, sample.score());
        return worst;
    }
};
