/* Starts a Cortex-M program whose console and exit status go through semihosting. */
#include <stdint.h>
#include <string.h>
#include <unistd.h>

extern uint8_t data_start[], data_end[], data_image[], bss_start[], bss_end[], stack_top[];

void initialise_monitor_handles(void);
int main(void);
void reset(void);

void reset(void) {
    memcpy(data_start, data_image, (uintptr_t)data_end - (uintptr_t)data_start);
    memset(bss_start, 0, (uintptr_t)bss_end - (uintptr_t)bss_start);
    initialise_monitor_handles();
    _exit(main());
}

static void fault(void) {
    _exit(3);
}

__attribute__((section(".vectors"), used)) static const struct {
    uint8_t *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};
