// The arithmetic units of both curves, side by side.
module units (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         curve_i,
    input  logic [255:0] a_i,
    input  logic [255:0] b_i,
    input  logic [511:0] sum_i,
    input  logic [255:0] carry_i,
    input  logic [  1:0] spill_i,
    input  logic         subtract_i,
    input  logic         halve_i,
    input  logic         start_i,
    output logic [511:0] sum_o,
    output logic [255:0] carry_o,
    output logic [  1:0] spill_o,
    output logic [255:0] reduced_o,
    output logic [255:0] added_o,
    output logic         busy_o,
    output logic [255:0] inverse_o
);
  logic [255:0] reduced[2], added[2], inverse[2];
  logic [1:0] busy;

  jadeseal_multiplier u_multiplier (.*);

  for (genvar curve = 0; curve < 2; curve++) begin : g_curve
    jadeseal_reducer #(curve) u_reducer (
        .once_i  (a_i),
        .twice_i (b_i),
        .result_o(reduced[curve]),
        .*
    );
    jadeseal_mod_adder #(curve) u_adder (
        .result_o(added[curve]),
        .*
    );
    jadeseal_inverter #(curve) u_inverter (
        .clear_i  (1'b0),
        .value_i  (a_i),
        .busy_o   (busy[curve]),
        .inverse_o(inverse[curve]),
        .*
    );
  end

  assign reduced_o = reduced[curve_i];
  assign added_o = added[curve_i];
  assign busy_o = busy[curve_i];
  assign inverse_o = inverse[curve_i];
endmodule
