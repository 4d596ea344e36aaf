// Carries out the actions that look at a row's terms: expectations, tests and the seal.
module jadeseal_inspector #(
    parameter int Curve = 0,
    parameter bit Check = 0
) (
    input  logic                                   clk_i,
    input  logic                                   rst_ni,
    input  logic                                   clear_i,
    // Zero outside the cycle of the action. The other fields are for other units.
    /* verilator lint_off UNUSEDSIGNAL */
    input  jadeseal_schedule_pkg::action_t         action_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic                                   entry_i,    // the right term is a table entry
    input  logic                           [255:0] left_i,
    input  logic                           [255:0] right_i,
    output logic                           [  2:0] refusal_o,  // a fault_e, in the next cycle
    output logic                                   zero_o,
    output logic                                   upset_o
);
  logic [2:0] refusal_d;
  logic zero, zero_d, parity, seal_d, seal_q, flipped;

  assign zero   = right_i == 0;
  assign parity = Check && ^{left_i, right_i};
  assign zero_d = action_i.test ? zero : zero_o;
  assign seal_d = action_i.seal ? parity : seal_q;

  always_comb begin
    if (zero ? action_i.expect_nonzero : action_i.expect_zero) refusal_d = action_i.fault;
    // Only an input coordinate can reach p; every other entry is reduced.
    else if (entry_i && right_i >= jadeseal_curve_pkg::prime(Curve))
      refusal_d = jadeseal_schedule_pkg::FaultPoint;
    else refusal_d = jadeseal_schedule_pkg::FaultNone;
  end

  jadeseal_flops #(
      .Width (5),
      .Parity(Check)
  ) u_state (
      .clk_i,
      .rst_ni,
      .d_i    (clear_i ? 5'b0 : {refusal_d, zero_d, seal_d}),
      .q_o    ({refusal_o, zero_o, seal_q}),
      .upset_o(flipped)
  );

  assign upset_o = flipped || Check && action_i.finish && parity != seal_q;
endmodule
