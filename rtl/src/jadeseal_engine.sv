// The point multiplier that both tops wrap. It reports the cause of an error.
module jadeseal_engine #(
    parameter int Curve   = 0,
    parameter bit BaseRom = 1
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         start_i,
    input  logic [  1:0] mode_i,
    input  logic [255:0] k_i,
    input  logic [255:0] x_i,
    input  logic [255:0] y_i,
    output logic         done_o,
    output logic [  1:0] fault_o,  // a fault_e
    output logic [255:0] x_o,
    output logic [255:0] y_o
);
  if (Curve != 0 && Curve != 1) begin : g_unknown_curve
    $error("Curve must be 0 (SM2) or 1 (P-256)");
  end

  jadeseal_schedule_pkg::issue_t issue;
  jadeseal_schedule_pkg::retire_t retire;
  jadeseal_ecp_pkg::digit_t digit;
  logic [255:0] entry, reduced, x, y;
  logic [8:0] position;
  logic [3:0] store_slot;
  logic [2:0] comb;
  logic [1:0] mode;
  logic busy, load, clear, in_range, bad_point, inverting, store, valid;

  // Every idle cycle wipes the state, beginning with the one that presents the result.
  assign clear = !busy;
  assign load  = start_i && !busy;

  jadeseal_recoder #(
      .Curve(Curve)
  ) u_recoder (
      .clk_i,
      .rst_ni,
      .clear_i   (clear),
      .load_i    (load),
      .mode_i,
      .k_i,
      .position_i(position),
      .mode_o    (mode),
      .in_range_o(in_range),
      .digit_o   (digit)
  );

  jadeseal_controller #(
      .BaseRom(BaseRom)
  ) u_controller (
      .clk_i,
      .rst_ni,
      .start_i     (load),
      .start_base_i(mode_i == jadeseal_ecp_pkg::ModeBase),
      .mode_i      (mode),
      .in_range_i  (in_range),
      .digit_i     (digit),
      .bad_point_i (bad_point),
      .inverting_i (inverting),
      .position_o  (position),
      .issue_o     (issue),
      .retire_o    (retire),
      .comb_o      (comb),
      .busy_o      (busy),
      .done_o,
      .fault_o
  );

  jadeseal_table #(
      .Curve  (Curve),
      .BaseRom(BaseRom)
  ) u_table (
      .clk_i,
      .rst_ni,
      .clear_i      (clear),
      .load_i       (load),
      .x_i,
      .y_i,
      .store_i      (store),
      .store_slot_i (store_slot),
      .store_value_i(reduced),
      .slot_i       (issue.slot),
      .from_rom_i   (mode == jadeseal_ecp_pkg::ModeBase),
      .comb_i       (comb),
      .value_o      (entry)
  );

  jadeseal_datapath #(
      .Curve(Curve)
  ) u_datapath (
      .clk_i,
      .rst_ni,
      .clear_i     (clear),
      .issue_i     (issue),
      .retire_i    (retire),
      .entry_i     (entry),
      .store_o     (store),
      .store_slot_o(store_slot),
      .reduced_o   (reduced),
      .inverting_o (inverting),
      .bad_point_o (bad_point),
      .x_o         (x),
      .y_o         (y)
  );

  // Intermediate points would give the scalar away, so only a finished one is shown.
  assign valid = done_o && fault_o == jadeseal_ecp_pkg::FaultNone;
  assign x_o   = {256{valid}} & x;
  assign y_o   = {256{valid}} & y;
endmodule
