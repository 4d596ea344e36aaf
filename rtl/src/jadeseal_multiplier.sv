// 256 x 256 bits in one cycle: one level of Karatsuba over three Booth multipliers.
//
//   a_i * b_i = sum_o + 2^128 carry_o + 2^384 spill_o,  where spill_o = 3 stands for -1
//
// The outer products resolve their carries while the halves are being added for the middle one.
// The middle of the result stays in carry-save form, which the reducer absorbs.
module jadeseal_multiplier (
    input  logic [255:0] a_i,
    input  logic [255:0] b_i,
    output logic [511:0] sum_o,
    output logic [255:0] carry_o,
    output logic [  1:0] spill_o
);
  localparam int Middle = 258;  // bits 128 to 383 plus the cross terms stay below 3 * 2^256

  logic [511:0] outer;
  logic [Middle-1:0] cross_sum, cross_carry, sum, carry;

  for (genvar i = 0; i < 2; i++) begin : g_outer
    logic [255:0] half_sum, half_carry;
    jadeseal_booth #(
        .Width(128)
    ) u_booth (
        .a_i    (a_i[128*i+:128]),
        .b_i    (b_i[128*i+:128]),
        .sum_o  (half_sum),
        .carry_o(half_carry)
    );
    jadeseal_adder u_resolve (
        .a_i  (half_sum),
        .b_i  (half_carry),
        .sum_o(outer[256*i+:256])
    );
  end

  for (genvar i = 0; i < 2; i++) begin : g_factor
    logic [255:0] factor;
    logic [128:0] halves;
    assign factor = i == 0 ? a_i : b_i;
    jadeseal_adder #(
        .Width(129)
    ) u_halves (
        .a_i  ({1'b0, factor[255:128]}),
        .b_i  ({1'b0, factor[127:0]}),
        .sum_o(halves)
    );
  end

  jadeseal_booth #(
      .Width(129)
  ) u_cross (
      .a_i    (g_factor[0].halves),
      .b_i    (g_factor[1].halves),
      .sum_o  (cross_sum),
      .carry_o(cross_carry)
  );

  // A carry row's low bit is free; two of them complete the two negations.
  jadeseal_csa_tree #(
      .Width(Middle),
      .Rows (5)
  ) u_combine (
      .rows_i({
        cross_sum,
        cross_carry | Middle'(1),
        {2'b00, outer[383:128]},
        {2'b11, ~outer[511:256]},
        {2'b11, ~outer[255:0]}
      }),
      .sum_o(sum),
      .carry_o(carry)
  );

  assign sum_o   = {outer[511:384], sum[255:0], outer[127:0]};
  assign carry_o = carry[255:0] | 256'd1;
  assign spill_o = sum[257:256] + carry[257:256];
endmodule
