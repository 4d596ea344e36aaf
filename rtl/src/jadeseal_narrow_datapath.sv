// The datapath that runs one row at a time, over a RAM, one adder and a 256 x 16 multiplier.
// A row takes only the steps that it needs, so its time depends on the microcode alone.
module jadeseal_narrow_datapath #(
    parameter int Curve   = 0,
    parameter bit BaseRom = 1,
    parameter bit Signer  = 0,
    parameter bit Check   = 0
) (
    input  logic                                   clk_i,
    input  logic                                   rst_ni,
    input  logic                                   clear_i,
    input  logic                                   load_i,      // entry 0 takes x_i and y_i
    input  logic                           [255:0] x_i,
    input  logic                           [255:0] y_i,
    input  logic [jadeseal_schedule_pkg::Outside*256-1:0] outside_i,
    input  jadeseal_schedule_pkg::issue_t          issue_i,
    input  jadeseal_schedule_pkg::retire_t         retire_i,    // of the same row as issue_i
    input  logic                                   from_rom_i,
    input  logic                           [  2:0] comb_i,
    input  logic                                   has_action_i,
    output logic                                   act_o,       // left_o and right_o are the terms
    output logic                                   ready_o,     // the row's last cycle
    output logic                           [255:0] left_o,
    output logic                           [255:0] right_o,
    output logic                                   upset_o
);
  localparam int Registers = jadeseal_schedule_pkg::Registers;
  localparam int Sources = jadeseal_schedule_pkg::Sources;

  jadeseal_ecp_pkg::step_t step;
  logic [Sources-1:0] source;
  logic [4:0] count;
  logic [1:0] upsets;

  jadeseal_stepper #(
      .Check(Check)
  ) u_stepper (
      .clk_i,
      .rst_ni,
      .clear_i,
      .issue_i,
      .retire_i,
      .has_action_i,
      .step_o  (step),
      .source_o(source),
      .count_o (count),
      .ready_o,
      .upset_o (upsets[0])
  );

  assign act_o   = step.act;
  assign upset_o = |upsets;

  function automatic logic [4:0] register_address(logic [Registers-1:0] one_hot);
    register_address = '0;
    for (int i = 0; i < Registers; i++) register_address |= one_hot[i] ? 5'(i) : '0;
  endfunction

  // The registers, then from address 16 the table. A sweep wipes both, as right_o is then zero.
  logic [255:0] ram_q[32];
  logic [4:0] read_address, write_address;
  logic entry, from_rom, store;

  assign from_rom = BaseRom && from_rom_i;
  assign entry = source[jadeseal_schedule_pkg::SrcEntry];
  assign store = step.write_product && retire_i.store;
  assign read_address = entry ? {1'b1, issue_i.slot} : register_address(source[Registers-1:0]);

  always_comb begin
    if (step.sweep) write_address = count;
    else if (store) write_address = {1'b1, retire_i.store_slot};
    else write_address = register_address(step.write_sum ? issue_i.add_target : retire_i.target);
  end

  always_ff @(posedge clk_i) begin
    if (step.sweep || step.write_sum || step.write_product) ram_q[write_address] <= right_o;
  end

  // The input point stands in for each half of entry 0 until that is first written.
  logic [511:0] point_q;
  logic [1:0] written_d, written, from_point;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) point_q <= '0;
    else if (clear_i) point_q <= {512{load_i}} & {y_i, x_i};
  end

  for (genvar i = 0; i < 2; i++) begin : g_coordinate
    assign written_d[i] = !clear_i && (written[i] || store && retire_i.store_slot == 4'(i));
    assign from_point[i] = entry && !from_rom && issue_i.slot == 4'(i) && !written[i];
  end

  jadeseal_flops #(
      .Width (2),
      .Parity(Check)
  ) u_written (
      .clk_i,
      .rst_ni,
      .d_i    (written_d),
      .q_o    (written),
      .upset_o(upsets[1])
  );

  // With an output register and no reset, the ROM fits an FPGA's block RAM.
  logic [255:0] fixed_d, fixed_q;

  jadeseal_base_rom #(
      .Curve(Curve)
  ) u_rom (
      .address_i({comb_i, issue_i.slot}),
      .word_o   (fixed_d)
  );

  always_ff @(posedge clk_i) fixed_q <= fixed_d;

  logic [255:0] operand, sum, low, wrapped;
  logic from_ram;
  assign from_ram = |source[Registers-1:0] || entry && !from_rom && from_point == 0;

  jadeseal_select #(
      .Count(jadeseal_schedule_pkg::Outside + 6)
  ) u_operand (
      .values_i({
        outside_i,
        jadeseal_curve_pkg::coefficient_b(Curve),
        256'd1,
        point_q,
        fixed_q,
        ram_q[read_address]
      }),
      .select_i({
        source[Sources-1:jadeseal_schedule_pkg::SrcOutside],
        source[jadeseal_schedule_pkg::SrcB],
        source[jadeseal_schedule_pkg::SrcOne],
        from_point,
        entry && from_rom,
        from_ram
      }),
      .value_o(operand)
  );

  jadeseal_mod_adder #(
      .Curve(Curve),
      .Order(Signer)
  ) u_adder (
      .a_i       (left_o),
      .b_i       (right_o),
      .order_i   (step.act && issue_i.order),
      .subtract_i(step.act && issue_i.subtract || step.subtract),
      .halve_i   (step.act && issue_i.halve),
      .result_o  (sum)
  );

  jadeseal_narrow_multiplier #(
      .Curve(Curve)
  ) u_multiplier (
      .clk_i,
      .rst_ni,
      .run_i    (step.multiply),
      .count_i  (count),
      .a_i      (left_o),
      .b_i      (right_o),
      .low_o    (low),
      .wrapped_o(wrapped)
  );

  // A stack of two: a fetch pushes, and a sum replaces the top.
  logic [255:0] left_q, right_q;
  assign {left_o, right_o} = {left_q, right_q};

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) {left_q, right_q} <= '0;
    else if (clear_i) {left_q, right_q} <= '0;
    else if (step.fetch) {left_q, right_q} <= {right_q, operand};
    else if (step.wrap) {left_q, right_q} <= {wrapped, low};
    else if (step.act || step.add || step.subtract) right_q <= sum;
  end
endmodule
