// The core that every top wraps. docs/hardware.md describes its parameters, modes and faults.
module jadeseal_engine #(
    parameter int Curve   = 0,
    parameter bit BaseRom = 1,
    parameter bit Narrow  = 0,
    parameter bit Signer  = 0,  // needs SM2 and the ROM
    parameter bit Blind   = 0,  // needs Signer
    parameter bit Check   = 0
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic [  2:0] mode_i,          // below 4 without Signer
    input  logic [255:0] k_i,             // a scalar, a key, or a signature's s
    input  logic [255:0] x_i,
    input  logic [255:0] y_i,
    input  logic [255:0] r_i,
    input  logic [255:0] digest_i,
    input  logic         forget_key_i,    // only between operations
    input  logic [ 31:0] random_i,
    input  logic         random_valid_i,
    output logic         random_ready_o,
    output logic         done_o,
    output logic [  2:0] fault_o,         // a fault_e
    output logic [255:0] x_o,
    output logic [255:0] y_o
);
  if (Curve != 0 && Curve != 1) begin : g_unknown_curve
    $error("Curve must be 0 (SM2) or 1 (P-256)");
  end

  jadeseal_schedule_pkg::issue_t issue;
  jadeseal_schedule_pkg::action_t row_action, action;
  jadeseal_schedule_pkg::retire_t retire;
  jadeseal_ecp_pkg::digit_t digit;
  logic [255:0] k0, k1, key, digest, quotient, scalar, left, right;
  logic [8:0] position;
  logic [2:0] comb, phase, refusal, upsets;
  logic [1:0] method, in_range;
  logic busy, load, clear, ready, act, dividing, drawing, stuck, zero, public_trap, alarm;

  // Every idle cycle wipes the state, beginning with the one that presents the result.
  assign clear = !busy;
  assign load = start_i && !busy;
  assign action = act ? row_action : '0;

  jadeseal_controller #(
      .BaseRom(BaseRom),
      .Signer (Signer),
      .Blind  (Blind),
      .Check  (Check)
  ) u_controller (
      .clk_i,
      .rst_ni,
      .start_i      (load),
      .mode_i,
      .in_range_i   (in_range),
      .public_trap_i(public_trap),
      .digit_i      (digit),
      .ready_i      (ready),
      .act_i        (act),
      .waiting_i    (dividing || drawing),
      .zero_i       (zero),
      .refusal_i    (stuck ? jadeseal_schedule_pkg::FaultRandom : refusal),
      .upset_i      (|upsets),
      .method_o     (method),
      .phase_o      (phase),
      .position_o   (position),
      .issue_o      (issue),
      .action_o     (row_action),
      .retire_o     (retire),
      .comb_o       (comb),
      .busy_o       (busy),
      .done_o,
      .fault_o,
      .alarm_o      (alarm)
  );

  // After an upset the key may be wrong, and whoever caused it gets no second try.
  jadeseal_scalars #(
      .Curve (Curve),
      .Signer(Signer),
      .Check (Check)
  ) u_scalars (
      .clk_i,
      .rst_ni,
      .clear_i     (clear),
      .load_i      (load),
      .mode_i,
      .k_i,
      .r_i,
      .digest_i,
      .forget_key_i(forget_key_i || alarm),
      .action_i    (action),
      .value_i     (right),
      .random_i,
      .random_valid_i,
      .random_ready_o,
      .k0_o        (k0),
      .k1_o        (k1),
      .key_o       (key),
      .digest_o    (digest),
      .in_range_o  (in_range),
      .drawing_o   (drawing),
      .stuck_o     (stuck),
      .upset_o     (upsets[0])
  );

  // The recoder sees zero between two shares: going straight from one to the other, its wires
  // would toggle by an amount that depends on their sum.
  assign scalar = {256{!Signer || phase == jadeseal_ecp_pkg::PhaseK0}} & k0
      | {256{phase == jadeseal_ecp_pkg::PhaseK1}} & k1;

  jadeseal_recoder #(
      .Curve(Curve)
  ) u_recoder (
      .method_i     (method),
      .k_i          (scalar),
      .position_i   (position),
      .public_trap_o(public_trap),
      .digit_o      (digit)
  );

  logic [jadeseal_schedule_pkg::Outside*256-1:0] outside;
  logic from_rom;
  assign outside  = {quotient, digest, key, k1, k0};
  assign from_rom = method == 2'(jadeseal_ecp_pkg::ModeBase);

  if (Narrow) begin : g_narrow
    jadeseal_narrow_datapath #(
        .Curve  (Curve),
        .BaseRom(BaseRom),
        .Signer (Signer),
        .Check  (Check)
    ) u_datapath (
        .clk_i,
        .rst_ni,
        .clear_i     (clear),
        .load_i      (load),
        .x_i,
        .y_i,
        .outside_i   (outside),
        .issue_i     (issue),
        .retire_i    (retire),
        .from_rom_i  (from_rom),
        .comb_i      (comb),
        .has_action_i(row_action != 0),
        .act_o       (act),
        .ready_o     (ready),
        .left_o      (left),
        .right_o     (right),
        .upset_o     (upsets[1])
    );
  end else begin : g_wide
    assign {act, ready} = '1;

    jadeseal_wide_datapath #(
        .Curve  (Curve),
        .BaseRom(BaseRom),
        .Signer (Signer),
        .Blind  (Blind),
        .Check  (Check)
    ) u_datapath (
        .clk_i,
        .rst_ni,
        .clear_i   (clear),
        .load_i    (load),
        .x_i,
        .y_i,
        .outside_i (outside),
        .issue_i   (issue),
        .retire_i  (retire),
        .from_rom_i(from_rom),
        .comb_i    (comb),
        .left_o    (left),
        .right_o   (right),
        .upset_o   (upsets[1])
    );
  end

  jadeseal_divider #(
      .Curve        (Curve),
      .Order        (Signer),
      .StepsPerCycle(Narrow ? 1 : 2)
  ) u_divider (
      .clk_i,
      .rst_ni,
      .clear_i      (clear),
      .start_i      (action.divide),
      .order_i      (issue.order),
      .numerator_i  (left),
      .denominator_i(right),
      .busy_o       (dividing),
      .quotient_o   (quotient)
  );

  jadeseal_inspector #(
      .Curve(Curve),
      .Check(Check)
  ) u_inspector (
      .clk_i,
      .rst_ni,
      .clear_i  (clear),
      .action_i (action),
      .entry_i  (act && issue.add_right[jadeseal_schedule_pkg::SrcEntry]),
      .left_i   (left),
      .right_i  (right),
      .refusal_o(refusal),
      .zero_o   (zero),
      .upset_o  (upsets[2])
  );

  // Intermediate values would give the scalar away, so only a finished result is shown.
  logic valid;
  assign valid = done_o && fault_o == jadeseal_schedule_pkg::FaultNone;
  assign x_o   = {256{valid}} & left;
  assign y_o   = {256{valid}} & right;
endmodule
