// Adds up a product's rows, less once_i and twice twice_i, to two rows. Their sum is congruent to
// the difference modulo p, but for the constant that the reducer adds, and below 63 * 2^256.
module jadeseal_compressor #(
    parameter int Curve = 0
) (
    input  logic [jadeseal_curve_pkg::ProductBits-1:0] product_i,
    input  logic [                              255:0] once_i,
    input  logic [                              255:0] twice_i,
    output logic [  jadeseal_curve_pkg::FoldWidth-1:0] sum_o,
    output logic [  jadeseal_curve_pkg::FoldWidth-1:0] carry_o
);
  localparam int Width = jadeseal_curve_pkg::FoldWidth;
  localparam int Rows = jadeseal_curve_pkg::FoldRows;

  logic [4*Width-1:0] early;
  logic [255:0] offset;

  // The subtrahends and the offset come through multiplexers, so the product starts without them.
  jadeseal_csa_tree #(
      .Width  (Width),
      .Rows   (Rows),
      .Outputs(4)
  ) u_early (
      .rows_i(product_i[Rows*Width-1:0]),
      .rows_o(early)
  );

  jadeseal_offset #(
      .Curve(Curve)
  ) u_offset (
      .excess_i(product_i[Rows*Width+:4]),
      .offset_o(offset)
  );

  jadeseal_csa_tree #(
      .Width(Width),
      .Rows (7)
  ) u_late (
      .rows_i({
        early[3*Width+:Width],
        Width'({~twice_i, 1'b0}),
        early[2*Width+:Width],
        early[Width+:Width],
        Width'({~once_i}),
        Width'(offset),
        early[0+:Width]
      }),
      .rows_o({sum_o, carry_o})
  );
endmodule
