// Steps through the microcode, fetching each row while the one before it is issued, and ends an
// operation at its `output` row or its first fault.
module jadeseal_controller #(
    parameter bit BaseRom = 1,
    parameter bit Signer  = 0,
    parameter bit Blind   = 0,
    parameter bit Check   = 0
) (
    input  logic                                 clk_i,
    input  logic                                 rst_ni,
    input  logic                                 start_i,        // only while not busy
    input  logic                           [2:0] mode_i,
    input  logic                           [1:0] in_range_i,     // of k1 and k0
    input  logic                                 public_trap_i,
    input  jadeseal_ecp_pkg::digit_t             digit_i,
    input  logic                                 ready_i,        // the datapath takes another row
    input  logic                                 act_i,          // it has the row's terms
    input  logic                                 waiting_i,
    input  logic                                 zero_i,
    input  logic                           [2:0] refusal_i,      // a fault_e
    input  logic                                 upset_i,
    output logic                           [1:0] method_o,
    output logic                           [2:0] phase_o,
    output logic                           [8:0] position_o,
    output jadeseal_schedule_pkg::issue_t        issue_o,
    output jadeseal_schedule_pkg::action_t       action_o,
    output jadeseal_schedule_pkg::retire_t       retire_o,
    output logic                           [2:0] comb_o,
    output logic                                 busy_o,
    output logic                                 done_o,
    output logic                           [2:0] fault_o,        // with done_o
    output logic                                 alarm_o         // an upset anywhere, at any time
);
  localparam int AddressBits = jadeseal_schedule_pkg::AddressBits;

  jadeseal_schedule_pkg::sequence_t row_sequence;
  jadeseal_schedule_pkg::issue_t row_issue, issue_d;
  jadeseal_schedule_pkg::action_t row_action, action_d;
  jadeseal_schedule_pkg::retire_t row_retire, retire_d;
  logic [AddressBits-1:0] address_d, address_q, routine_d, routine_q, next_routine;
  logic [8:0] position_d, next_position;
  logic [2:0] mode_d, mode_q, phase_d, next_phase, comb_d, fault_d, fault_q;
  logic busy_d, busy_q, own_upset, running, stepping;

  jadeseal_microcode #(
      .Signer(Signer),
      .Blind (Blind),
      .Check (Check)
  ) u_microcode (
      .address_i (address_q),
      .sequence_o(row_sequence),
      .issue_o   (row_issue),
      .action_o  (row_action),
      .retire_o  (row_retire)
  );

  jadeseal_flow #(
      .Signer(Signer),
      .Blind (Blind),
      .Check (Check)
  ) u_flow (
      .mode_i    (mode_q),
      .routine_i (routine_q),
      .position_i(position_o),
      .phase_i   (phase_o),
      .present_i (digit_i.present),
      .zero_i,
      .method_o,
      .routine_o (next_routine),
      .position_o(next_position),
      .phase_o   (next_phase)
  );

  assign done_o  = fault_q != jadeseal_schedule_pkg::FaultNone || act_i && action_o.finish;
  assign busy_o  = busy_q && !done_o;
  assign alarm_o = upset_i || own_upset || fault_q == jadeseal_schedule_pkg::FaultUpset;
  assign fault_o = done_o && alarm_o ? jadeseal_schedule_pkg::FaultUpset : fault_q;

  logic opening, signing, verifying, known_mode;
  assign opening = routine_q == jadeseal_schedule_pkg::RunStart;
  assign signing = Signer && mode_q == jadeseal_ecp_pkg::ModeSign;
  assign verifying = Signer && mode_q == jadeseal_ecp_pkg::ModeVerify;
  assign known_mode = mode_q[1:0] != 2'd3 && (BaseRom || mode_q != jadeseal_ecp_pkg::ModeBase);

  // An upset counts even while idle, since it may be busy_q that flipped.
  always_comb begin
    if (done_o) fault_d = jadeseal_schedule_pkg::FaultNone;
    else if (alarm_o) fault_d = jadeseal_schedule_pkg::FaultUpset;
    else if (!busy_q) fault_d = jadeseal_schedule_pkg::FaultNone;
    else if (!known_mode) fault_d = jadeseal_schedule_pkg::FaultMode;
    else if (opening && verifying && in_range_i != 2'b11)
      fault_d = jadeseal_schedule_pkg::FaultSignature;
    else if (opening && !signing && !in_range_i[0]) fault_d = jadeseal_schedule_pkg::FaultScalar;
    // Elsewhere it is the random numbers that led to an invalid signature or to infinity.
    else if (refusal_i == jadeseal_schedule_pkg::FaultSignature && !verifying)
      fault_d = jadeseal_schedule_pkg::FaultRandom;
    else fault_d = refusal_i;
  end

  assign running  = busy_o && fault_d == jadeseal_schedule_pkg::FaultNone;
  assign stepping = running && ready_i && !(row_sequence.waits && waiting_i);
  assign busy_d   = start_i || running;

  always_comb begin
    if (start_i) mode_d = mode_i;
    else if (!busy_o) mode_d = '0;
    else if (public_trap_i) mode_d = jadeseal_ecp_pkg::ModeSecret;
    else mode_d = mode_q;
  end

  // The start routine, the opening phase and an empty row are all zero.
  always_comb begin
    {routine_d, address_d, position_d, phase_d} = {routine_q, address_q, position_o, phase_o};
    if (!running) {routine_d, address_d, position_d, phase_d} = '0;
    else if (stepping && !row_sequence.last) address_d = address_q + AddressBits'(1);
    else if (stepping)
      {routine_d, address_d, position_d, phase_d} = {{2{next_routine}}, next_position, next_phase};
  end

  always_comb begin
    {issue_d, action_d, retire_d, comb_d} = {row_issue, row_action, row_retire, position_o[2:0]};
    if (row_sequence.digit_entry) issue_d.slot = {digit_i.entry, row_issue.slot[0]};
    if (row_sequence.digit_sign) issue_d.subtract = digit_i.negative;
    if (!running) {issue_d, action_d, retire_d, comb_d} = '0;
    else if (!ready_i)
      {issue_d, action_d, retire_d, comb_d} = {issue_o, action_o, retire_o, comb_o};
  end

  localparam int RowBits = $bits(issue_d) + $bits(action_d) + $bits(retire_d) + $bits(comb_d);
  localparam int PlaceBits = 2 * AddressBits + $bits(position_d) + $bits(phase_d);

  jadeseal_flops #(
      .Width (RowBits + PlaceBits + $bits({mode_d, fault_d, busy_d})),
      .Parity(Check)
  ) u_state (
      .clk_i,
      .rst_ni,
      .d_i({
        {issue_d, action_d, retire_d, comb_d},
        {routine_d, address_d, position_d, phase_d},
        {mode_d, fault_d, busy_d}
      }),
      .q_o({
        {issue_o, action_o, retire_o, comb_o},
        {routine_q, address_q, position_o, phase_o},
        {mode_q, fault_q, busy_q}
      }),
      .upset_o(own_upset)
  );

`ifndef SYNTHESIS
  assert property (@(posedge clk_i) stepping && row_sequence.last && !row_action.finish
      |-> jadeseal_schedule_pkg::may_follow(routine_q, next_routine));
`endif
endmodule
