// The points that additions draw on: eight odd multiples of P, and the ROM of multiples of G.
// Reads go through a multiplexer, so they take the same time for every slot.
module jadeseal_table #(
    parameter int Curve   = 0,
    parameter bit BaseRom = 1
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         clear_i,
    input  logic         load_i,        // entry 0 takes x_i and y_i
    input  logic [255:0] x_i,
    input  logic [255:0] y_i,
    input  logic         store_i,
    input  logic [  3:0] store_slot_i,  // {entry, 0 for x or 1 for y}
    input  logic [255:0] store_value_i,
    input  logic [  3:0] slot_i,
    input  logic         from_rom_i,
    input  logic [  2:0] comb_i,
    output logic [255:0] value_o
);
  logic [16*256-1:0] slots;
  logic [255:0] stored, fixed;

  for (genvar i = 0; i < 16; i++) begin : g_slot
    jadeseal_register u_register (
        .clk_i,
        .rst_ni,
        .clear_i,
        .first_i       (load_i && i < 2),
        .first_value_i (i == 0 ? x_i : y_i),
        .second_i      (store_i && store_slot_i == 4'(i)),
        .second_value_i(store_value_i),
        .value_o       (slots[256*i+:256])
    );
  end

  jadeseal_select #(
      .Count(16)
  ) u_read (
      .values_i(slots),
      .select_i(16'd1 << slot_i),
      .value_o (stored)
  );

  jadeseal_base_rom #(
      .Curve(Curve)
  ) u_rom (
      .address_i({comb_i, slot_i}),
      .word_o   (fixed)
  );

  assign value_o = BaseRom && from_rom_i ? fixed : stored;
endmodule
