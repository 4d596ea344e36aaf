// The structures that jadeseal_multiplier is compared with.
module booth_carry_save (
    input  logic [255:0] a_i, b_i,
    output logic [511:0] sum_o, carry_o
);
  jadeseal_booth #(.Width(256)) u_booth (.*);
endmodule

module booth_resolved (
    input  logic [255:0] a_i, b_i,
    output logic [511:0] product_o
);
  logic [511:0] sum_o, carry_o;
  jadeseal_booth #(.Width(256)) u_booth (.*);
  jadeseal_adder #(.Width(512)) u_resolve (.a_i(sum_o), .b_i(carry_o), .sum_o(product_o));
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
  logic [511:0] rest;
  assign rest = {{126{&spill_o}}, spill_o, carry_o, 128'b0};
  jadeseal_adder #(.Width(512)) u_resolve (.a_i(sum_o), .b_i(rest), .sum_o(product_o));
endmodule
