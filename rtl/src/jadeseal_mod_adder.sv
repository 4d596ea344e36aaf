// a + b, a - b or a + b/2 modulo m, for a and b in [0, m). A plain sum need only be below 2m.
module jadeseal_mod_adder #(
    parameter int Curve = 0,
    parameter bit Order = 0   // 0 ignores order_i
) (
    input  logic [255:0] a_i,
    input  logic [255:0] b_i,
    input  logic         order_i,     // m is n, not p
    input  logic         subtract_i,
    input  logic         halve_i,     // never with subtract_i or order_i
    output logic [255:0] result_o
);
  localparam logic [256:0] P = {1'b0, jadeseal_curve_pkg::prime(Curve)};
  localparam logic [256:0] N = {1'b0, jadeseal_curve_pkg::order(Curve)};
  localparam logic [256:0] Half = (P + 1) >> 1;

  // Both candidates are formed at once: the high one in [0, 2m), and the low one, which is m less.
  logic [256:0] term, low_offset, low_sum, low_carry;
  logic [255:0] high_offset, high_sum, high_carry;
  logic odd_half, order;

  assign order = Order && order_i;
  assign term = halve_i ? {2'b0, b_i[255:1]} : {1'b0, b_i} ^ {257{subtract_i}};
  assign odd_half = halve_i & b_i[0];
  assign high_offset = 256'(subtract_i ? (order ? N + 1 : P + 1) : odd_half ? Half : '0);
  assign low_offset = subtract_i ? 257'd1 : odd_half ? Half - P : order ? -N : -P;

  jadeseal_csa_tree #(
      .Width(256)
  ) u_high (
      .rows_i({term[255:0], a_i, high_offset}),
      .rows_o({high_sum, high_carry})
  );

  jadeseal_csa_tree #(
      .Width(257)
  ) u_low (
      .rows_i({term, 1'b0, a_i, low_offset}),
      .rows_o({low_sum, low_carry})
  );

  jadeseal_pick u_pick (
      .low_a_i (low_sum),
      .low_b_i (low_carry),
      .high_a_i(high_sum),
      .high_b_i(high_carry),
      .result_o
  );
endmodule
