// result_o = product - once_i - 2 twice_i modulo p, in [0, p), whatever the inputs.
// The product has jadeseal_multiplier's form.
module jadeseal_reducer #(
    parameter int Curve = 0
) (
    input  logic [511:0] sum_i,
    input  logic [255:0] carry_i,
    input  logic [  1:0] spill_i,
    input  logic [255:0] once_i,
    input  logic [255:0] twice_i,
    output logic [255:0] result_o
);
  localparam logic [256:0] P = {1'b0, jadeseal_curve_pkg::prime(Curve)};

  logic [260:0] sum, carry;

  jadeseal_fold #(
      .Curve(Curve)
  ) u_fold (
      .sum_i,
      .carry_i,
      .spill_i,
      .once_i,
      .twice_i,
      .sum_o  (sum),
      .carry_o(carry)
  );

  // The quotient is estimated from bit 255 up. What remains is below 1.5 * 2^256 + 31 (2^256 - p),
  // and so below 2p: either this multiple of p or the next is the one to take away.
  logic [4:0] quotient;
  assign quotient = 5'((sum[260:255] + carry[260:255]) >> 1);

  for (genvar extra = 0; extra < 2; extra++) begin : g_candidate
    logic [256:0] partial_sum, partial_carry, value;

    // The 32 multiples are the leaves of a tree of multiplexers. In that form, unlike in a table,
    // synthesis sees that most bits of a multiple are simple functions of the quotient.
    for (genvar i = 63; i > 0; i--) begin : g_node
      logic [256:0] multiple;
      if (i >= 32) begin : g_leaf
        assign multiple = -(P * (257'(i) - 32 + 257'(extra)));
      end else begin : g_choice
        assign multiple = quotient[5-$clog2(i+1)] ? g_node[2*i+1].multiple : g_node[2*i].multiple;
      end
    end

    jadeseal_csa_tree #(
        .Width(257)
    ) u_subtract (
        .rows_i ({g_node[1].multiple, sum[256:0], carry[256:0]}),
        .sum_o  (partial_sum),
        .carry_o(partial_carry)
    );
    assign value = partial_sum + partial_carry;
  end

  // The second candidate lies in [-p, p), so bit 256 is its sign.
  assign result_o = 256'(g_candidate[1].value[256] ? g_candidate[0].value : g_candidate[1].value);
endmodule
