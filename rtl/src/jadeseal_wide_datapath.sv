// The datapath that starts a row in every cycle. A row issued in cycle t adds and fetches its
// factors in t, multiplies in t+1, and reduces and writes in t+2. Nothing here stalls:
// rtl/tools/hazards.py holds the schedule to this timing.
module jadeseal_wide_datapath #(
    parameter int Curve   = 0,
    parameter bit BaseRom = 1,
    parameter bit Signer  = 0,
    parameter bit Blind   = 0,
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
    output logic                           [255:0] left_o,      // the row's two terms
    output logic                           [255:0] right_o,
    output logic                                   upset_o
);
  localparam int Registers = jadeseal_schedule_pkg::Registers;
  localparam int Sources = jadeseal_schedule_pkg::Sources;
  localparam logic [Sources-1:0] Added =
      jadeseal_schedule_pkg::used_add_target(Signer, Blind, Check);
  localparam logic [Sources-1:0] Reduced =
      jadeseal_schedule_pkg::used_target(Signer, Blind, Check);
  localparam logic [4*Sources-1:0] PortsUsed = {
    jadeseal_schedule_pkg::used_twice(Signer, Blind, Check),
    jadeseal_schedule_pkg::used_once(Signer, Blind, Check),
    jadeseal_schedule_pkg::used_add_right(Signer, Blind, Check),
    jadeseal_schedule_pkg::used_add_left(Signer, Blind, Check)
  };
  localparam logic [2*Sources-1:0] FactorsUsed = {
    jadeseal_schedule_pkg::used_mul_right(Signer, Blind, Check),
    jadeseal_schedule_pkg::used_mul_left(Signer, Blind, Check)
  };

  jadeseal_schedule_pkg::retire_t multiplying, reducing;
  logic [Sources*256-1:0] sources;
  logic [Registers*256-1:0] registers;
  logic [255:0] added, x_plus_d, entry, reduced;

  jadeseal_table #(
      .Curve  (Curve),
      .BaseRom(BaseRom)
  ) u_table (
      .clk_i,
      .rst_ni,
      .clear_i,
      .load_i,
      .x_i,
      .y_i,
      .store_i      (reducing.store),
      .store_slot_i (reducing.store_slot),
      .store_value_i(reduced),
      .slot_i       (issue_i.slot),
      .from_rom_i,
      .comb_i,
      .value_o      (entry)
  );

  for (genvar i = 0; i < Registers; i++) begin : g_register
    if (Added[i] || Reduced[i]) begin : g_built
      // Of two writes in one cycle, the addition comes later in the program.
      jadeseal_register u_register (
          .clk_i,
          .rst_ni,
          .clear_i,
          .first_i       (Added[i] && issue_i.add_target[i]),
          .first_value_i (added),
          .second_i      (Reduced[i] && reducing.target[i]),
          .second_value_i(reduced),
          .value_o       (registers[256*i+:256])
      );
    end else begin : g_absent
      assign registers[256*i+:256] = '0;
    end
  end

  assign sources[0+:Registers*256] = registers;
  assign sources[256*jadeseal_schedule_pkg::SrcEntry+:256] = entry;
  assign sources[256*jadeseal_schedule_pkg::SrcOne+:256] = 256'd1;
  assign sources[256*jadeseal_schedule_pkg::SrcB+:256] = jadeseal_curve_pkg::coefficient_b(Curve);
  assign sources[256*jadeseal_schedule_pkg::SrcOutside+:$bits(outside_i)] = outside_i;
  assign sources[256*jadeseal_schedule_pkg::SrcXPlusD+:256] = x_plus_d;

  // Read ports: the two terms of the addition, then the two subtrahends.
  logic [4*Sources-1:0] port_selects;
  assign port_selects = {reducing.twice, reducing.once, issue_i.add_right, issue_i.add_left};

  for (genvar i = 0; i < 4; i++) begin : g_port
    logic [255:0] value;
    jadeseal_select #(
        .Count(Sources),
        .Used (PortsUsed[Sources*i+:Sources])
    ) u_select (
        .values_i(sources),
        .select_i(port_selects[Sources*i+:Sources]),
        .value_o (value)
    );
  end

  assign left_o  = g_port[0].value;
  assign right_o = g_port[1].value;

  jadeseal_mod_adder #(
      .Curve(Curve),
      .Order(Signer)
  ) u_adder (
      .a_i       (left_o),
      .b_i       (right_o),
      .order_i   (issue_i.order),
      .subtract_i(issue_i.subtract),
      .halve_i   (issue_i.halve),
      .result_o  (added)
  );

  // A doubling needs X - D and X + D in the same cycle.
  logic [255:0] x, d;
  logic [256:0] x_plus_d_less_p;
  assign x = registers[256*jadeseal_schedule_pkg::SrcX+:256];
  assign d = registers[256*jadeseal_schedule_pkg::SrcD+:256];
  assign x_plus_d_less_p = {1'b0, x} + {1'b0, d} - {1'b0, jadeseal_curve_pkg::prime(Curve)};
  assign x_plus_d = x_plus_d_less_p[256] ? x + d : x_plus_d_less_p[255:0];

  // A factor whose register is being written in this cycle takes the new value.
  logic [Sources-1:0] written;
  assign written = {{(Sources - Registers) {1'b0}}, issue_i.add_target | reducing.target};

  for (genvar i = 0; i < 2; i++) begin : g_factor
    logic [Sources-1:0] wanted;
    logic from_adder, from_reducer;
    logic [255:0] settled, value_q;

    assign wanted = i == 0 ? issue_i.mul_left : issue_i.mul_right;
    assign from_adder = |(wanted[Registers-1:0] & issue_i.add_target);
    assign from_reducer = |(wanted[Registers-1:0] & reducing.target) && !from_adder;

    jadeseal_select #(
        .Count(Sources),
        .Used (FactorsUsed[Sources*i+:Sources])
    ) u_select (
        .values_i(sources),
        .select_i(wanted & ~written),
        .value_o (settled)
    );

    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) value_q <= '0;
      else value_q <= settled | ({256{from_adder}} & added | {256{from_reducer}} & reduced);
    end
  end

  logic [jadeseal_curve_pkg::ProductBits-1:0] product_d, product_q;

  jadeseal_multiplier #(
      .Curve(Curve)
  ) u_multiplier (
      .a_i      (g_factor[0].value_q),
      .b_i      (g_factor[1].value_q),
      .product_o(product_d)
  );

  jadeseal_reducer #(
      .Curve(Curve)
  ) u_reducer (
      .product_i(product_q),
      .once_i  (g_port[2].value),
      .twice_i (g_port[3].value),
      .result_o(reduced)
  );

  // An empty row has zero factors, which flush the product without a clear of its own.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) product_q <= '0;
    else product_q <= product_d;
  end

  localparam int RetireBits = $bits(retire_i);

  jadeseal_flops #(
      .Width (2 * RetireBits),
      .Parity(Check)
  ) u_pipeline (
      .clk_i,
      .rst_ni,
      .d_i({retire_i, {RetireBits{!clear_i}} & multiplying}),
      .q_o({multiplying, reducing}),
      .upset_o
  );
endmodule
