/* The inner loop of netlist.py: 64 simulations at once, one in each bit of a word. */
#include <stddef.h>
#include <stdint.h>

/* A literal is twice a node's number, plus 1 if inverted. Node `first + i` is the AND of
 * literals[2 i] and literals[2 i + 1], which name earlier nodes. */
void settle(uint64_t *nodes, size_t first, const uint32_t *literals, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t a = literals[2 * i], b = literals[2 * i + 1];
        nodes[first + i] =
            (nodes[a / 2] ^ -(uint64_t)(a & 1)) & (nodes[b / 2] ^ -(uint64_t)(b & 1));
    }
}
