// Binary division modulo p or n in constant time, by Bernstein and Yang's division steps.
// With delta starting at 1/2, 590 steps finish any 256-bit input. A zero denominator gives zero.
module jadeseal_divider #(
    parameter int Curve         = 0,
    parameter bit Order         = 0,  // 0 ignores order_i
    parameter int StepsPerCycle = 2   // 1 or 2
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         clear_i,
    input  logic         start_i,        // reads the next three
    input  logic         order_i,        // the modulus m is n, not p
    input  logic [255:0] numerator_i,    // in [1, m)
    input  logic [255:0] denominator_i,  // in [0, m)
    output logic         busy_o,         // from start_i until the cycle before quotient_o is valid
    output logic [255:0] quotient_o      // holds until clear_i or start_i
);
  localparam logic [257:0] P = {2'b0, jadeseal_curve_pkg::prime(Curve)};
  localparam logic [257:0] N = {2'b0, jadeseal_curve_pkg::order(Curve)};
  localparam int Cycles = 590 / StepsPerCycle;

  // All are signed. f and g are d and e times denominator / numerator, modulo m;
  // |f|, |g| <= m and |d|, |e| < m.
  logic [256:0] f_q, g_q, d_q, e_q;
  logic [10:0] zeta_q;  // -delta - 1/2
  logic [9:0] remaining_q;
  logic order_q;

  logic [257:0] modulus, minus_modulus;
  logic [255:0] modulus_plus_one;
  assign modulus = Order && order_q ? N : P;
  assign minus_modulus = Order && order_q ? -N : -P;
  assign modulus_plus_one = 256'(Order && order_q ? N + 1 : P + 1);

  for (genvar i = 0; i < StepsPerCycle; i++) begin : g_step
    logic [256:0] f, g, d, e, f_next, g_next, d_next, e_next;
    logic [10:0] zeta, zeta_next;
    logic [257:0] f_term, d_term, m_term, e_sum, e_carry;
    logic swap;

    if (i == 0) begin : g_first
      assign {f, g, d, e, zeta} = {f_q, g_q, d_q, e_q, zeta_q};
    end else begin : g_later
      assign f = g_step[i-1].f_next;
      assign g = g_step[i-1].g_next;
      assign d = g_step[i-1].d_next;
      assign e = g_step[i-1].e_next;
      assign zeta = g_step[i-1].zeta_next;
    end

    // An odd g gains f, or on a swap loses it: the complement here, and `swap` as the carry in.
    assign swap   = g[0] & zeta[10];
    assign f_term = {258{g[0]}} & ({f[256], f} ^ {258{zeta[10]}});
    assign d_term = {258{g[0]}} & ({d[256], d} ^ {258{zeta[10]}});
    // An odd sum needs m before it is halved. Opposing the sign of d's term, which is known
    // sooner than that of e, keeps the half within m.
    assign m_term = {258{e[0] ^ (g[0] & d[0])}} & (d[256] ^ zeta[10] ? modulus : minus_modulus);

    jadeseal_csa_tree #(
        .Width(258)
    ) u_terms (
        .rows_i({m_term, d_term, e[256], e}),
        .rows_o({e_sum, e_carry})
    );

    assign f_next = swap ? g : f;
    assign d_next = swap ? e : d;
    assign g_next = 257'(({g[256], g} + f_term + 258'(swap)) >> 1);
    assign e_next = 257'((e_sum + (e_carry | 258'(swap))) >> 1);
    assign zeta_next = (zeta ^ {11{swap}}) - 11'd1;
  end

  // Once g is zero, further steps leave f and d alone, so these four need no enable.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {f_q, g_q, d_q, e_q, zeta_q, remaining_q, order_q} <= '0;
    end else if (clear_i) begin
      {f_q, g_q, d_q, e_q, zeta_q, remaining_q, order_q} <= '0;
    end else if (start_i) begin
      f_q <= 257'(Order && order_i ? N : P);
      {g_q, d_q, e_q} <= {1'b0, denominator_i, 257'd0, 1'b0, numerator_i};
      order_q <= order_i;
      zeta_q <= '1;
      remaining_q <= 10'(Cycles);
    end else begin
      f_q <= g_step[StepsPerCycle-1].f_next;
      g_q <= g_step[StepsPerCycle-1].g_next;
      d_q <= g_step[StepsPerCycle-1].d_next;
      e_q <= g_step[StepsPerCycle-1].e_next;
      if (remaining_q != 0) begin
        zeta_q <= g_step[StepsPerCycle-1].zeta_next;
        remaining_q <= remaining_q - 10'd1;
      end
    end
  end

  assign busy_o = start_i || remaining_q > 1;

  // f ends as 1 or -1, so the quotient is f * d, plus m if that is negative.
  logic [255:0] offset;
  assign offset = f_q[256] ? (d_q[256] ? 256'd1 : modulus_plus_one)
                           : (d_q[256] ? modulus[255:0] : '0);
  assign quotient_o = (d_q[255:0] ^ {256{f_q[256]}}) + offset;
endmodule
