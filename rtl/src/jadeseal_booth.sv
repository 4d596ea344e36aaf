// Unsigned radix-4 Booth multiplier in carry-save form:
// sum_o + carry_o = a_i * b_i + 2^(2 Width) excess_o. For an odd Width, excess_o means nothing.
module jadeseal_booth #(
    parameter int Width = 128
) (
    input  logic [  Width-1:0] a_i,
    input  logic [  Width-1:0] b_i,
    output logic [2*Width-1:0] sum_o,
    output logic [2*Width-1:0] carry_o,
    output logic               excess_o
);
  localparam int Rows = Width / 2 + 1;
  localparam int Wide = 2 * Width;

  logic [2*Rows:0] padded;
  logic [2:0] bits;  // the digit is -2 bits[2] + bits[1] + bits[0]
  logic [Width:0] multiple;
  logic [Wide-1:0] row;
  logic [Rows*(Wide+1)-1:0] rows;
  logic [Wide:0] sum, carry;

  assign padded = (2 * Rows + 1)'({b_i, 1'b0});

  always_comb begin
    for (int i = 0; i < Rows; i++) begin
      bits = padded[2*i+:3];
      multiple = (bits[1] != bits[0] ? {1'b0, a_i} : '0)
          | (bits == 3'b100 || bits == 3'b011 ? {a_i, 1'b0} : '0);
      multiple = multiple ^ (bits[2] ? '1 : '0);
      // The leading bits of all rows add up to their sign extensions. The 1 that completes a
      // negation travels below the next row; the last digit is never negative.
      if (i == 0) row = Wide'({!bits[2], {2{bits[2]}}, multiple});
      else row = Wide'({1'b1, !bits[2], multiple, 1'b0, bits[0]}) << (2 * i - 2);
      rows[i*(Wide+1)+:Wide+1] = {1'b0, row};
    end
  end

  jadeseal_csa_tree #(
      .Width(Wide + 1),
      .Rows (Rows)
  ) u_tree (
      .rows_i(rows),
      .rows_o({sum, carry})
  );

  // The rows add up to the product plus 2^Wide, which the tree may or may not have carried out.
  assign sum_o = sum[Wide-1:0];
  assign carry_o = carry[Wide-1:0];
  assign excess_o = !(sum[Wide] || carry[Wide]);
endmodule
