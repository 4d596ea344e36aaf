// result_o = product - once_i - 2 twice_i modulo p, in [0, p), whatever the two subtrahends.
// The product has jadeseal_multiplier's form.
module jadeseal_reducer #(
    parameter int Curve = 0
) (
    input  logic [jadeseal_curve_pkg::ProductBits-1:0] product_i,
    input  logic [                               255:0] once_i,
    input  logic [                               255:0] twice_i,
    output logic [                               255:0] result_o
);
  localparam int Width = jadeseal_curve_pkg::FoldWidth;
  localparam int QuotientBits = Width - 256;
  localparam logic [7:0] Plus = jadeseal_curve_pkg::excess_terms(Curve, 1);
  localparam logic [7:0] Minus = jadeseal_curve_pkg::excess_terms(Curve, -1);

  logic [Width-1:0] sum, carry;

  jadeseal_compressor #(
      .Curve(Curve)
  ) u_compressor (
      .product_i,
      .once_i,
      .twice_i,
      .sum_o  (sum),
      .carry_o(carry)
  );

  // The quotient is estimated from bit 255 up. What remains is below 1.5 * 2^256 + 63 (2^256 - p),
  // and so below 2p: either this multiple of p or the next is the one to take away.
  for (genvar extra = 0; extra < 2; extra++) begin : g_candidate
    logic [QuotientBits-1:0] quotient;
    logic [256:0] multiple;
    /* verilator lint_off UNUSEDSIGNAL */
    logic [256:0] partial_sum, partial_carry;  // only the second candidate needs a sign
    /* verilator lint_on UNUSEDSIGNAL */

    assign quotient = QuotientBits'((sum[Width-1:255] + carry[Width-1:255] + 7'(2 * extra)) >> 1);

    // -quotient * p modulo 2^257, as mere wires: jadeseal_offset has allowed for the complements.
    assign multiple[256] = quotient[0];
    for (genvar i = 0; i < 8; i++) begin : g_word
      assign multiple[32*i+:32] = Plus[i] ? 32'(quotient) : Minus[i] ? 32'({~quotient}) : '0;
    end

    jadeseal_csa_tree #(
        .Width(257)
    ) u_subtract (
        .rows_i({multiple, sum[256:0], carry[256:0]}),
        .rows_o({partial_sum, partial_carry})
    );
  end

  jadeseal_pick u_pick (
      .low_a_i (g_candidate[1].partial_sum),
      .low_b_i (g_candidate[1].partial_carry),
      .high_a_i(g_candidate[0].partial_sum[255:0]),
      .high_b_i(g_candidate[0].partial_carry[255:0]),
      .result_o
  );
endmodule
