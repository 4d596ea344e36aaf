// a * b modulo p, sixteen bits of b a cycle from the top, in fifteen 18 x 18 multipliers.
// In the cycle after a run, low_o + wrapped_o is congruent to the product and below 2p.
module jadeseal_narrow_multiplier #(
    parameter int Curve = 0
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         run_i,     // high while count_i goes from 0 to 17, with steady factors
    input  logic [  4:0] count_i,
    input  logic [255:0] a_i,
    input  logic [255:0] b_i,
    output logic [255:0] low_o,
    output logic [255:0] wrapped_o
);
  localparam int Pieces = 15;
  localparam logic [7:0] Plus = jadeseal_curve_pkg::excess_terms(Curve, 1);
  localparam logic [7:0] Minus = jadeseal_curve_pkg::excess_terms(Curve, -1);

  logic [15:0] digit_q;
  logic [271:0] row_q;
  logic [273:0] total_q;  // (2^256 + 2^243) 2^16 + 2^272 < 2^274

  // The products of every other piece do not overlap, so a single addition joins them all.
  logic [18*Pieces-1:0] pieces;
  logic [271:0] even, odd;
  assign pieces = (18 * Pieces)'(a_i);

  always_comb begin
    {even, odd} = '0;
    for (int i = 0; i < Pieces; i++) begin
      if (i % 2 == 0) even |= 272'({34'(pieces[18*i+:18]) * 34'(digit_q)}) << 18 * i;
      else odd |= 272'({34'(pieces[18*i+:18]) * 34'(digit_q)}) << 18 * i;
    end
  end

  // The bits from 256 up, times 2^256 - p.
  logic [255:0] plus, minus;
  for (genvar i = 0; i < 8; i++) begin : g_word
    assign plus[32*i+:32]  = Plus[i] ? 32'(total_q[273:256]) : '0;
    assign minus[32*i+:32] = Minus[i] ? 32'(total_q[273:256]) : '0;
  end
  assign wrapped_o = plus - minus;
  assign low_o = total_q[255:0];

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {digit_q, row_q, total_q} <= '0;
    end else begin
      digit_q <= run_i && !count_i[4] ? b_i[{~count_i[3:0], 4'b0}+:16] : '0;
      row_q <= even + odd;
      total_q <= run_i ? {2'b0, low_o, 16'b0} + {2'b0, wrapped_o, 16'b0} + {2'b0, row_q} : '0;
    end
  end
endmodule
