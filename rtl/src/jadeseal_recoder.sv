// Gives a scalar's digit at any position.
//
// For a secret scalar, k or k - n, whichever is odd, is written as the sum of +-2^i over all
// 256 positions. Any four such signs make an odd digit, so no addition is ever skipped.
//   ModeSecret  the four signs from position_i up, when that is a multiple of 4 (252 down to 0)
//   ModeBase    comb position_i[2:0] in column position_i[5:3]: four signs 8 apart (63 down to 0)
//   ModePublic  the non-adjacent form, as the bits of 3k minus those of k (256 down to 0)
//
// The addition formulas fail if the sum so far is the entry or its negative. Their sum and
// difference are nonzero, and before the last addition either below n or even and below 2n. That
// leaves the last addition, which is a doubling if the recoded scalar is +-(n + 2 * last digit):
//   ModeSecret  for +-(n - 2 * LastDigit), if LastDigit is positive: 2 and n - 2 on P-256
//   ModeBase    never, because bit 25 of both orders is 0, which puts that value beyond n
//   ModePublic  for n - 2 if n is 1 modulo 4, as on P-256
module jadeseal_recoder #(
    parameter int Curve = 0
) (
    input  logic                     [  1:0] method_i,       // ModeSecret, ModeBase or ModePublic
    input  logic                     [255:0] k_i,            // in [1, n-1]
    input  logic                     [  8:0] position_i,
    output logic                             public_trap_o,  // this k needs ModeSecret instead
    output jadeseal_ecp_pkg::digit_t         digit_o
);
  localparam logic [257:0] N = {2'b0, jadeseal_curve_pkg::order(Curve)};
  localparam logic [257:0] AllOnes = {2'b0, {256{1'b1}}};
  // The lowest window of n is N[4:0] - 16, which is positive if N[4] is set.
  localparam logic [257:0] LastDigit = {254'b0, N[3:0]};

  logic [257:0] k, addend;
  logic [2:0] method;
  logic low_trap, high_trap;

  assign k = {2'b0, k_i};
  assign method = {1'b0, method_i};
  assign low_trap = N[4] && k == 2 * LastDigit;
  assign high_trap = N[4] && k == N - 2 * LastDigit;
  assign public_trap_o = !N[1] && k == N - 2 && method == jadeseal_ecp_pkg::ModePublic;

  // The signs of an odd m are the bits of (m + 2^256 - 1) / 2, with 1 for plus. The two trapped
  // scalars take their other odd representative, k + n or k - 2n.
  always_comb begin
    if (method == jadeseal_ecp_pkg::ModePublic) addend = k << 1;
    else if (low_trap && method == jadeseal_ecp_pkg::ModeSecret) addend = AllOnes + N;
    else if (high_trap && method == jadeseal_ecp_pkg::ModeSecret) addend = AllOnes - 2 * N;
    else addend = k[0] ? AllOnes : AllOnes - N;
  end

  logic [256:0] bits, k_half;
  logic [3:0] signs;
  assign bits   = 257'((k + addend) >> 1);
  assign k_half = k[257:1];

  for (genvar i = 0; i < 4; i++) begin : g_sign
    assign signs[i] = method == jadeseal_ecp_pkg::ModeBase
        ? bits[{1'b0, position_i[2:0], 2'(i), position_i[5:3]}]
        : bits[{1'b0, position_i[7:2], 2'(i)}];
  end

  // A table holds the digits whose top sign is plus; the others are their negatives.
  always_comb begin
    if (method == jadeseal_ecp_pkg::ModePublic) begin
      digit_o.present = bits[position_i] ^ k_half[position_i];
      digit_o.negative = k_half[position_i];
      digit_o.entry = '0;
    end else begin
      digit_o.present = method == jadeseal_ecp_pkg::ModeBase || position_i[1:0] == 0;
      digit_o.negative = !signs[3];
      digit_o.entry = signs[2:0] ^ {3{!signs[3]}};
    end
  end
endmodule
