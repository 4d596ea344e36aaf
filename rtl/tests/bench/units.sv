// The arithmetic units of both curves, side by side.
module units (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         curve_i,
    input  logic [255:0] a_i,
    input  logic [255:0] b_i,
    input  logic [255:0] once_i,
    input  logic [255:0] twice_i,
    input  logic         order_i,
    input  logic         subtract_i,
    input  logic         halve_i,
    input  logic         start_i,
    input  logic [  1:0] multiply_i,
    output logic [255:0] reduced_o,
    output logic [255:0] added_o,
    output logic         busy_o,
    output logic [255:0] quotient_o
);
  logic [255:0] reduced[2], added[2], quotient[2];
  logic [1:0] busy;

  for (genvar curve = 0; curve < 2; curve++) begin : g_curve
    logic [jadeseal_curve_pkg::ProductBits-1:0] product;

    // With a clock of its own, the multiplier costs the other tests no time.
    logic [255:0] a_q, b_q, once_q, twice_q;
    always_ff @(posedge multiply_i[curve])
      {a_q, b_q, once_q, twice_q} <= {a_i, b_i, once_i, twice_i};

    jadeseal_multiplier #(curve) u_multiplier (
        .a_i      (a_q),
        .b_i      (b_q),
        .product_o(product)
    );
    jadeseal_reducer #(curve) u_reducer (
        .product_i(product),
        .once_i   (once_q),
        .twice_i  (twice_q),
        .result_o (reduced[curve])
    );
    jadeseal_mod_adder #(curve, 1) u_adder (
        .result_o(added[curve]),
        .*
    );
    jadeseal_divider #(curve, 1) u_divider (
        .clear_i      (1'b0),
        .numerator_i  (a_i),
        .denominator_i(b_i),
        .busy_o       (busy[curve]),
        .quotient_o   (quotient[curve]),
        .*
    );
  end

  assign reduced_o = reduced[curve_i];
  assign added_o = added[curve_i];
  assign busy_o = busy[curve_i];
  assign quotient_o = quotient[curve_i];
endmodule
