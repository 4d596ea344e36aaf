// Steps through the routines of schedule.txt, fetching each row a cycle before it is issued.
// Outside ModePublic, the digit picks an entry and a sign but never a routine.
module jadeseal_controller #(
    parameter bit BaseRom = 1
) (
    input  logic                                 clk_i,
    input  logic                                 rst_ni,
    input  logic                                 start_i,         // only while not busy
    input  logic                                 start_base_i,
    input  logic                           [1:0] mode_i,
    input  logic                                 in_range_i,
    input  jadeseal_ecp_pkg::digit_t             digit_i,
    input  logic                                 bad_point_i,
    input  logic                                 inverting_i,
    output logic                           [8:0] position_o,
    output jadeseal_schedule_pkg::issue_t        issue_o,
    output jadeseal_schedule_pkg::retire_t       retire_o,
    output logic                           [2:0] comb_o,
    output logic                                 busy_o,
    output logic                                 done_o,
    output logic                           [1:0] fault_o          // a fault_e, with done_o
);
  localparam logic [8:0] TopWindow = 252;
  localparam logic [8:0] TopComb = 63;
  localparam logic [8:0] TopPublicDigit = 256;
  localparam int AddressBits = jadeseal_schedule_pkg::AddressBits;

  jadeseal_schedule_pkg::routine_e routine_q, next_routine, next_position_routine, opening;
  jadeseal_schedule_pkg::sequence_t row_sequence;
  jadeseal_schedule_pkg::issue_t row_issue, issue_d;
  jadeseal_schedule_pkg::retire_t row_retire;
  logic [AddressBits-1:0] address_q;
  logic [8:0] next_position;
  logic [1:0] fault;
  logic secret, base, advance, finished, running;

  jadeseal_microcode u_microcode (
      .address_i (address_q),
      .sequence_o(row_sequence),
      .issue_o   (row_issue),
      .retire_o  (row_retire)
  );

  assign secret = mode_i == jadeseal_ecp_pkg::ModeSecret;
  assign base   = mode_i == jadeseal_ecp_pkg::ModeBase;

  always_comb begin
    if (mode_i == jadeseal_ecp_pkg::ModeReserved || (base && !BaseRom))
      fault = jadeseal_ecp_pkg::FaultMode;
    else if (!in_range_i) fault = jadeseal_ecp_pkg::FaultScalar;
    else if (bad_point_i) fault = jadeseal_ecp_pkg::FaultPoint;
    else fault = jadeseal_ecp_pkg::FaultNone;
  end

  always_comb begin
    if (start_base_i) opening = jadeseal_schedule_pkg::RunBase;
    else opening = jadeseal_schedule_pkg::RunValidate;

    // The eight combs of a column share one doubling.
    if (position_o == 0) next_position_routine = jadeseal_schedule_pkg::RunInvert;
    else if (base && position_o[2:0] != 0)
      next_position_routine = jadeseal_schedule_pkg::RunAddAffine;
    else next_position_routine = jadeseal_schedule_pkg::RunDouble;
  end

  // What follows the current routine.
  always_comb begin
    next_routine = routine_q;
    next_position = position_o;
    advance = 1'b0;
    case (routine_q)
      jadeseal_schedule_pkg::RunValidate: begin
        next_position = secret ? TopWindow : TopPublicDigit;
        if (secret) next_routine = jadeseal_schedule_pkg::RunDouble;
        else next_routine = jadeseal_schedule_pkg::RunSeek;
      end
      jadeseal_schedule_pkg::RunBase: begin
        next_position = TopComb;
        next_routine  = jadeseal_schedule_pkg::RunFirst;
      end
      jadeseal_schedule_pkg::RunSeek:
      if (digit_i.present) advance = 1'b1;
      else next_position = position_o - 9'd1;
      jadeseal_schedule_pkg::RunDouble:
      if (secret && position_o == TopWindow) next_routine = jadeseal_schedule_pkg::RunTable;
      else if (!digit_i.present) advance = 1'b1;
      else if (secret) next_routine = jadeseal_schedule_pkg::RunAdd;
      else next_routine = jadeseal_schedule_pkg::RunAddAffine;
      jadeseal_schedule_pkg::RunTable: next_routine = jadeseal_schedule_pkg::RunFirst;
      jadeseal_schedule_pkg::RunFirst,
      jadeseal_schedule_pkg::RunAdd,
      jadeseal_schedule_pkg::RunAddAffine:
      advance = 1'b1;
      jadeseal_schedule_pkg::RunInvert: next_routine = jadeseal_schedule_pkg::RunWait;
      jadeseal_schedule_pkg::RunWait:
      if (!inverting_i) next_routine = jadeseal_schedule_pkg::RunAffine;
      default: ;
    endcase
    if (advance) begin
      next_routine  = next_position_routine;
      next_position = position_o - 9'd1;
    end
  end

  always_comb begin
    issue_d = row_issue;
    if (row_sequence.digit_entry) issue_d.slot = {digit_i.entry, row_issue.slot[0]};
    if (row_sequence.digit_sign) issue_d.subtract = digit_i.negative;
  end

  assign finished = fault != jadeseal_ecp_pkg::FaultNone
      || (row_sequence.last && routine_q == jadeseal_schedule_pkg::RunAffine);
  assign running = busy_o && !finished;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      routine_q <= jadeseal_schedule_pkg::RunValidate;
      {address_q, position_o, comb_o, busy_o, done_o, fault_o} <= '0;
      issue_o  <= '0;
      retire_o <= '0;
    end else begin
      busy_o <= start_i || running;
      done_o <= busy_o && finished;
      fault_o <= busy_o ? fault : jadeseal_ecp_pkg::FaultNone;
      issue_o <= running ? issue_d : '0;
      retire_o <= running ? row_retire : '0;
      comb_o <= position_o[2:0];
      if (!busy_o) begin
        routine_q  <= opening;
        address_q  <= opening;
        position_o <= '0;
      end else if (row_sequence.last) begin
        routine_q  <= next_routine;
        address_q  <= next_routine;
        position_o <= next_position;
      end else begin
        address_q <= address_q + AddressBits'(1);
      end
    end
  end

`ifndef SYNTHESIS
  assert property (@(posedge clk_i) running && row_sequence.last
      |-> jadeseal_schedule_pkg::may_follow(routine_q, next_routine));
`endif
endmodule
