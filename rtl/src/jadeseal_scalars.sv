// The numbers modulo n that an operation depends on: the scalars k0 and k1, the private key and
// the digest. No check of the point would notice a change in one, so they carry parity.
module jadeseal_scalars #(
    parameter int Curve  = 0,
    parameter bit Signer = 0,
    parameter bit Check  = 0
) (
    input  logic                                   clk_i,
    input  logic                                   rst_ni,
    input  logic                                   clear_i,       // spares the key
    input  logic                                   load_i,        // only with clear_i
    input  logic                           [  2:0] mode_i,
    input  logic                           [255:0] k_i,
    input  logic                           [255:0] r_i,
    input  logic                           [255:0] digest_i,
    input  logic                                   forget_key_i,
    // Zero outside the cycle of the action. The other fields are for other units.
    /* verilator lint_off UNUSEDSIGNAL */
    input  jadeseal_schedule_pkg::action_t         action_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  logic                           [255:0] value_i,       // of a `load`
    input  logic                           [ 31:0] random_i,
    input  logic                                   random_valid_i,
    output logic                                   random_ready_o,
    output logic                           [255:0] k0_o,
    output logic                           [255:0] k1_o,
    output logic                           [255:0] key_o,
    output logic                           [255:0] digest_o,
    output logic                           [  1:0] in_range_o,    // k1 and k0 are in [1, n-1]
    output logic                                   drawing_o,
    output logic                                   stuck_o,       // a random word came twice
    output logic                                   upset_o
);
  localparam logic [3:0] Words = 8;

  logic [511:0] k_q;
  logic [1:0] target_d, target_q, requested, loaded;
  logic [3:0] taken_d, taken_q;
  logic [4:0] upsets;
  logic taking, repeated, stuck_d, signing, verifying;

  assign {k1_o, k0_o} = k_q;
  assign signing = mode_i == jadeseal_ecp_pkg::ModeSign;
  assign verifying = mode_i == jadeseal_ecp_pkg::ModeVerify;
  assign requested = {action_i.draw_k1, action_i.draw_k0};
  assign loaded = {action_i.load_k1, action_i.load_k0};

  // A draw shifts in eight words, the most significant first, and starts over if they are out of
  // range. That a number was thrown away says nothing about the next.
  assign drawing_o = requested != 0 || target_q != 0;
  assign random_ready_o = target_q != 0 && taken_q != Words;
  assign taking = random_ready_o && random_valid_i;
  assign repeated = random_i == (target_q[1] ? k1_o[31:0] : k0_o[31:0]);
  assign stuck_d = taking && taken_q != 0 && repeated;

  always_comb begin
    target_d = target_q | requested;
    taken_d  = taken_q + 4'(taking);
    if (taken_q == Words) {target_d, taken_d} = {target_q & ~in_range_o, 4'd0};
  end

  jadeseal_flops #(
      .Width (7),
      .Parity(Check)
  ) u_draw (
      .clk_i,
      .rst_ni,
      .d_i    (clear_i || !Signer ? 7'b0 : {target_d, taken_d, stuck_d}),
      .q_o    ({target_q, taken_q, stuck_o}),
      .upset_o(upsets[4])
  );

  for (genvar i = 0; i < 2; i++) begin : g_scalar
    logic [255:0] d, q;

    // A signature must not start from a number that software chose.
    always_comb begin
      if (clear_i && i == 0) d = {256{load_i && !signing}} & k_i;
      else if (clear_i) d = {256{load_i && verifying}} & r_i;
      else if (loaded[i]) d = value_i;
      else if (taking && target_q[i]) d = {q[223:0], random_i};
      else d = q;
    end

    jadeseal_flops #(
        .Width (256),
        .Parity(Check)
    ) u_value (
        .clk_i,
        .rst_ni,
        .d_i    (Signer || i == 0 ? d : '0),
        .q_o    (q),
        .upset_o(upsets[i])
    );

    assign k_q[256*i+:256] = q;
    assign in_range_o[i] = q != 0 && q < jadeseal_curve_pkg::order(Curve);
  end

  jadeseal_flops #(
      .Width (256),
      .Parity(Check)
  ) u_key (
      .clk_i,
      .rst_ni,
      .d_i    (!Signer || forget_key_i ? '0 : action_i.load_key ? value_i : key_o),
      .q_o    (key_o),
      .upset_o(upsets[2])
  );

  jadeseal_flops #(
      .Width (256),
      .Parity(Check)
  ) u_digest (
      .clk_i,
      .rst_ni,
      .d_i    (!Signer ? '0 : clear_i ? {256{load_i}} & digest_i : digest_o),
      .q_o    (digest_o),
      .upset_o(upsets[3])
  );

  assign upset_o = |upsets;
endmodule
