// The last step of a reduction. Of two sums that differ by the modulus, takes the lower one
// unless it is negative. The lower one lies in [-2^256, 2^256).
module jadeseal_pick (
    input  logic [256:0] low_a_i,
    input  logic [256:0] low_b_i,
    input  logic [255:0] high_a_i,
    input  logic [255:0] high_b_i,
    output logic [255:0] result_o
);
  logic [255:0] low, high;
  logic negative;

  jadeseal_adder u_low (
      .a_i  (low_a_i[255:0]),
      .b_i  (low_b_i[255:0]),
      .sum_o(low)
  );
  jadeseal_adder u_high (
      .a_i  (high_a_i),
      .b_i  (high_b_i),
      .sum_o(high)
  );
  // With a carry chain of its own, the sign has time to reach all 256 multiplexers.
  jadeseal_sign u_sign (
      .a_i       (low_a_i),
      .b_i       (low_b_i),
      .negative_o(negative)
  );

  assign result_o = negative ? high : low;
endmodule
