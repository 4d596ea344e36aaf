// a + b, a - b or a + b/2 modulo p, for a and b in [0, p).
module jadeseal_mod_adder #(
    parameter int Curve = 0
) (
    input  logic [255:0] a_i,
    input  logic [255:0] b_i,
    input  logic         subtract_i,
    input  logic         halve_i,     // never with subtract_i
    output logic [255:0] result_o
);
  localparam logic [256:0] P = {1'b0, jadeseal_curve_pkg::prime(Curve)};
  localparam logic [256:0] Half = (P + 1) >> 1;

  // Both candidates are formed at once: `high` in [0, 2p), and `low`, which is p less.
  logic [256:0] term, low_offset, low;
  logic [255:0] high_offset, high;
  logic odd_half;

  assign term = halve_i ? {2'b0, b_i[255:1]} : {1'b0, b_i} ^ {257{subtract_i}};
  assign odd_half = halve_i & b_i[0];
  assign high_offset = 256'(subtract_i ? P + 1 : odd_half ? Half : '0);
  assign low_offset = subtract_i ? 257'd1 : odd_half ? Half - P : -P;
  assign high = a_i + term[255:0] + high_offset;
  assign low = {1'b0, a_i} + term + low_offset;
  assign result_o = low[256] ? high : low[255:0];
endmodule
