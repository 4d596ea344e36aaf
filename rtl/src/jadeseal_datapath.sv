// The register file and the arithmetic around it. A row issued in cycle t adds and fetches its
// factors in t, multiplies in t+1, and reduces and writes in t+2. Nothing here stalls:
// rtl/tools/hazards.py holds the schedule to this timing.
module jadeseal_datapath #(
    parameter int Curve = 0
) (
    input  logic                                   clk_i,
    input  logic                                   rst_ni,
    input  logic                                   clear_i,
    // The table decodes the slot.
    /* verilator lint_off UNUSEDSIGNAL */
    input  jadeseal_schedule_pkg::issue_t          issue_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  jadeseal_schedule_pkg::retire_t         retire_i,      // of the same row as issue_i
    input  logic                           [255:0] entry_i,
    output logic                                   store_o,
    output logic                           [  3:0] store_slot_o,
    output logic                           [255:0] reduced_o,
    output logic                                   inverting_o,
    output logic                                   bad_point_o,
    output logic                           [255:0] x_o,
    output logic                           [255:0] y_o
);
  localparam int Registers = jadeseal_schedule_pkg::Registers;
  localparam int Sources = jadeseal_schedule_pkg::Sources;

  jadeseal_schedule_pkg::retire_t multiplying_q, reducing_q;
  logic [Sources*256-1:0] sources;
  logic [Registers*256-1:0] registers;
  logic [255:0] added, x_plus_d, inverse, t0;

  for (genvar i = 0; i < Registers; i++) begin : g_register
    // Of two writes in one cycle, the addition comes later in the program.
    jadeseal_register u_register (
        .clk_i,
        .rst_ni,
        .clear_i,
        .first_i       (issue_i.add_target[i]),
        .first_value_i (added),
        .second_i      (reducing_q.target[i]),
        .second_value_i(reduced_o),
        .value_o       (registers[256*i+:256])
    );
  end

  assign x_o = registers[256*jadeseal_schedule_pkg::SrcX+:256];
  assign y_o = registers[256*jadeseal_schedule_pkg::SrcY+:256];
  assign t0 = registers[256*jadeseal_schedule_pkg::SrcT0+:256];

  assign sources[0+:Registers*256] = registers;
  assign sources[256*jadeseal_schedule_pkg::SrcEntry+:256] = entry_i;
  assign sources[256*jadeseal_schedule_pkg::SrcOne+:256] = 256'd1;
  assign sources[256*jadeseal_schedule_pkg::SrcB+:256] = jadeseal_curve_pkg::coefficient_b(Curve);
  assign sources[256*jadeseal_schedule_pkg::SrcInverse+:256] = inverse;
  assign sources[256*jadeseal_schedule_pkg::SrcXPlusD+:256] = x_plus_d;

  // Read ports: the two terms of the addition, then the two subtrahends.
  logic [4*Sources-1:0] port_selects;
  assign port_selects = {reducing_q.twice, reducing_q.once, issue_i.add_right, issue_i.add_left};

  for (genvar i = 0; i < 4; i++) begin : g_port
    logic [255:0] value;
    jadeseal_select #(
        .Count(Sources)
    ) u_select (
        .values_i(sources),
        .select_i(port_selects[Sources*i+:Sources]),
        .value_o (value)
    );
  end

  jadeseal_mod_adder #(
      .Curve(Curve)
  ) u_adder (
      .a_i       (g_port[0].value),
      .b_i       (g_port[1].value),
      .subtract_i(issue_i.subtract),
      .halve_i   (issue_i.halve),
      .result_o  (added)
  );

  // A doubling needs X - D and X + D in the same cycle.
  jadeseal_mod_adder #(
      .Curve(Curve)
  ) u_x_plus_d (
      .a_i       (x_o),
      .b_i       (registers[256*jadeseal_schedule_pkg::SrcD+:256]),
      .subtract_i(1'b0),
      .halve_i   (1'b0),
      .result_o  (x_plus_d)
  );

  // A factor whose register is being written in this cycle takes the new value.
  logic [Sources-1:0] written;
  assign written = {{(Sources - Registers) {1'b0}}, issue_i.add_target | reducing_q.target};

  for (genvar i = 0; i < 2; i++) begin : g_factor
    logic [Sources-1:0] wanted;
    logic from_adder, from_reducer;
    logic [255:0] settled, value_q;

    assign wanted = i == 0 ? issue_i.mul_left : issue_i.mul_right;
    assign from_adder = |(wanted[Registers-1:0] & issue_i.add_target);
    assign from_reducer = |(wanted[Registers-1:0] & reducing_q.target) && !from_adder;

    jadeseal_select #(
        .Count(Sources)
    ) u_select (
        .values_i(sources),
        .select_i(wanted & ~written),
        .value_o (settled)
    );

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) value_q <= '0;
      else value_q <= settled | ({256{from_adder}} & added | {256{from_reducer}} & reduced_o);
    end
  end

  logic [511:0] sum_d, sum_q;
  logic [255:0] carry_d, carry_q;
  logic [1:0] spill_d, spill_q;

  jadeseal_multiplier u_multiplier (
      .a_i    (g_factor[0].value_q),
      .b_i    (g_factor[1].value_q),
      .sum_o  (sum_d),
      .carry_o(carry_d),
      .spill_o(spill_d)
  );

  jadeseal_reducer #(
      .Curve(Curve)
  ) u_reducer (
      .sum_i   (sum_q),
      .carry_i (carry_q),
      .spill_i (spill_q),
      .once_i  (g_port[2].value),
      .twice_i (g_port[3].value),
      .result_o(reduced_o)
  );

  jadeseal_inverter #(
      .Curve(Curve)
  ) u_inverter (
      .clk_i,
      .rst_ni,
      .clear_i,
      .start_i  (issue_i.invert),
      .value_i  (t0),
      .busy_o   (inverting_o),
      .inverse_o(inverse)
  );

  // Only an input coordinate can reach p; every other entry is reduced.
  logic bad_point;
  assign bad_point = entry_i >= jadeseal_curve_pkg::prime(Curve)
      || (issue_i.expect_zero && t0 != 0);

  // An empty row has zero factors, which flush the product without a clear of its own.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {sum_q, carry_q, spill_q} <= '0;
      multiplying_q <= '0;
      reducing_q <= '0;
      bad_point_o <= 1'b0;
    end else begin
      {sum_q, carry_q, spill_q} <= {sum_d, carry_d, spill_d};
      multiplying_q <= retire_i;
      reducing_q <= clear_i ? '0 : multiplying_q;
      bad_point_o <= bad_point && !clear_i;
    end
  end

  assign store_o = reducing_q.store;
  assign store_slot_o = reducing_q.store_slot;
endmodule
