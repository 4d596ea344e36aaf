// Breaks a row into the narrow datapath's steps. Between operations it sweeps the RAM, and a row
// waits until one whole sweep has followed the last operation or reset.
module jadeseal_stepper #(
    parameter bit Check = 0
) (
    input  logic                                                    clk_i,
    input  logic                                                    rst_ni,
    input  logic                                                    clear_i,
    // The datapath decodes the slots and the kind of addition.
    /* verilator lint_off UNUSEDSIGNAL */
    input  jadeseal_schedule_pkg::issue_t                           issue_i,
    input  jadeseal_schedule_pkg::retire_t                          retire_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic                                                    has_action_i,
    output jadeseal_ecp_pkg::step_t                                 step_o,
    output logic               [jadeseal_schedule_pkg::Sources-1:0] source_o,  // of a fetch
    output logic               [                               4:0] count_o,
    output logic                                                    ready_o,
    output logic                                                    upset_o
);
  localparam int Sources = jadeseal_schedule_pkg::Sources;
  localparam logic [4:0] LastAddress = 31, LastMultiply = 17;

  // In their order. Decode gives the ROM a cycle to answer.
  localparam int Decode = 0, AddLeft = 1, AddRight = 2, Act = 3, WriteSum = 4;
  localparam int FetchX = 5, FetchD = 6, AddXD = 7, MulLeft = 8, MulRight = 9;
  localparam int Multiply = 10, Wrap = 11, Reduce = 12, Once = 13, LessOnce = 14;
  localparam int Twice = 15, LessTwice = 16, Again = 17, LessAgain = 18, WriteProduct = 19;
  localparam int Steps = 20;

  logic [Steps-1:0] at_d, at_q, needed, following;  // one-hot; none is the sweep
  logic [4:0] count_d;
  logic adds, multiplies, sums, passed, holding;

  assign adds = issue_i.add_target != 0;
  assign multiplies = issue_i.mul_right != 0;
  assign sums = issue_i.mul_left[jadeseal_schedule_pkg::SrcXPlusD];

  always_comb begin
    needed = {Steps{multiplies}};
    needed[Act:AddLeft] = {3{adds || has_action_i}};
    needed[WriteSum] = adds;
    needed[AddXD:FetchX] = {3{sums}};
    needed[MulLeft] = multiplies && !sums;
    needed[LessOnce:Once] = {2{retire_i.once != 0}};
    needed[LessAgain:Twice] = {4{retire_i.twice != 0}};
  end

  // `passed` is set from the current step up to the next that is needed.
  always_comb begin
    passed = 1'b0;
    for (int i = 0; i < Steps; i++) begin
      following[i] = passed && needed[i];
      passed = at_q[i] || passed && !needed[i];
    end
  end

  always_comb begin
    step_o.sweep = at_q == 0;
    step_o.fetch = at_q[AddLeft] || at_q[AddRight] || at_q[FetchX] || at_q[FetchD] || at_q[MulLeft]
        || at_q[MulRight] || at_q[Once] || at_q[Twice] || at_q[Again];
    step_o.act = at_q[Act];
    step_o.write_sum = at_q[WriteSum];
    step_o.multiply = at_q[Multiply];
    step_o.wrap = at_q[Wrap];
    step_o.add = at_q[AddXD] || at_q[Reduce];
    step_o.subtract = at_q[LessOnce] || at_q[LessTwice] || at_q[LessAgain];
    step_o.write_product = at_q[WriteProduct];
  end

  assign source_o = {Sources{at_q[AddLeft]}} & issue_i.add_left
      | {Sources{at_q[AddRight]}} & issue_i.add_right
      | Sources'(at_q[FetchX]) << jadeseal_schedule_pkg::SrcX
      | Sources'(at_q[FetchD]) << jadeseal_schedule_pkg::SrcD
      | {Sources{at_q[MulLeft]}} & issue_i.mul_left
      | {Sources{at_q[MulRight]}} & issue_i.mul_right
      | {Sources{at_q[Once]}} & retire_i.once
      | {Sources{at_q[Twice] || at_q[Again]}} & retire_i.twice;

  assign holding = step_o.sweep ? count_o != LastAddress
                                : at_q[Multiply] && count_o != LastMultiply;
  assign ready_o = !holding && following == 0;

  always_comb begin
    if (clear_i && !step_o.sweep) {at_d, count_d} = '0;
    else if (holding) {at_d, count_d} = {at_q, count_o + 5'd1};
    else if (clear_i) {at_d, count_d} = {at_q, count_o};
    else {at_d, count_d} = {following | Steps'(ready_o) << Decode, 5'd0};
  end

  jadeseal_flops #(
      .Width (Steps + 5),
      .Parity(Check)
  ) u_state (
      .clk_i,
      .rst_ni,
      .d_i({at_d, count_d}),
      .q_o({at_q, count_o}),
      .upset_o
  );
endmodule
