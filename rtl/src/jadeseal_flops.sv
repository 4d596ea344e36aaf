// A register whose optional parity bit shows a flipped bit in the cycle of the flip.
// Unlike a second copy, parity is not something that synthesis merges away.
module jadeseal_flops #(
    parameter int Width  = 1,
    parameter bit Parity = 0
) (
    input  logic             clk_i,
    input  logic             rst_ni,
    input  logic [Width-1:0] d_i,
    output logic [Width-1:0] q_o,
    output logic             upset_o
);
  logic [Width-1:0] value_q;
  logic parity_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) {parity_q, value_q} <= '0;
    else {parity_q, value_q} <= {Parity && ^d_i, d_i};
  end

  assign q_o = value_q;
  assign upset_o = Parity && ^{parity_q, value_q};
endmodule
