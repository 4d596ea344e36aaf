// The structures that jadeseal_multiplier is compared with.
module plain_array_128 (
    input  logic [127:0] a_i, b_i,
    output logic [255:0] sum_o, carry_o
);
  logic [128*256-1:0] rows_i;
  for (genvar i = 0; i < 128; i++) begin : g_row
    assign rows_i[256*i+:256] = {128'b0, a_i & {128{b_i[i]}}} << i;
  end
  jadeseal_csa_tree #(.Width(256), .Rows(128)) u_tree (.*);
endmodule

module booth_128 (
    input  logic [127:0] a_i, b_i,
    output logic [255:0] sum_o, carry_o
);
  jadeseal_booth #(.Width(128)) u_booth (.*);
endmodule

module booth_256 (
    input  logic [255:0] a_i, b_i,
    output logic [511:0] sum_o, carry_o
);
  jadeseal_booth #(.Width(256)) u_booth (.*);
endmodule

module karatsuba_carry_save (
    input  logic [255:0] a_i, b_i,
    output logic [511:0] sum_o,
    output logic [255:0] carry_o,
    output logic [  1:0] spill_o
);
  jadeseal_multiplier u_multiplier (.*);
endmodule

module karatsuba_resolved (
    input  logic [255:0] a_i, b_i,
    output logic [511:0] product_o
);
  logic [511:0] sum_o;
  logic [255:0] carry_o;
  logic [  1:0] spill_o;
  jadeseal_multiplier u_multiplier (.*);
  // Not a jadeseal_adder: across a block's boundary nothing would buffer the sign's 126 copies.
  assign product_o = sum_o + {{126{&spill_o}}, spill_o, carry_o, 128'b0};
endmodule
