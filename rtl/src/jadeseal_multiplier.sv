// The first half of a modular multiplication: four Booth multipliers, and as much of the reduction
// as fits into the same cycle. No carry is propagated. jadeseal_reducer does the rest.
module jadeseal_multiplier #(
    parameter int Curve = 0
) (
    input  logic [                               255:0] a_i,
    input  logic [                               255:0] b_i,
    output logic [jadeseal_curve_pkg::ProductBits-1:0] product_o  // {excess bits, folded rows}
);
  localparam int FoldedBits = jadeseal_curve_pkg::FoldRows * jadeseal_curve_pkg::FoldWidth;

  logic [8*256-1:0] parts;

  for (genvar i = 0; i < 4; i++) begin : g_quarter
    jadeseal_booth #(
        .Width(128)
    ) u_booth (
        .a_i     (a_i[128*(i%2)+:128]),
        .b_i     (b_i[128*(i/2)+:128]),
        .sum_o   (parts[512*i+256+:256]),
        .carry_o (parts[512*i+:256]),
        .excess_o(product_o[FoldedBits+i])
    );
  end

  jadeseal_fold #(
      .Curve(Curve)
  ) u_fold (
      .parts_i(parts),
      .rows_o (product_o[FoldedBits-1:0])
  );
endmodule
