// Compresses Rows numbers to Outputs with the same sum modulo 2^Width, without propagating a carry.
module jadeseal_csa_tree #(
    parameter int Width   = 256,
    parameter int Rows    = 3,    // more than Outputs
    parameter int Outputs = 2
) (
    input  logic [   Rows*Width-1:0] rows_i,  // rows that arrive late belong at the top
    output logic [Outputs*Width-1:0] rows_o   // ends in a sum, above a carry whose low bit is 0
);
  // The rows form a queue: adder i takes three from its head and appends a carry and a sum.
  // The newest of the three meets the adder's fast input.
  localparam int Adders = Rows - Outputs;
  localparam int Places = 2 ** $clog2(Rows + 2 * Adders);  // spares simulators a bounds check
  (* mem2reg *) logic [Width-1:0] queue[Places];
  logic [Width-1:0] a, b, c, differ;

  always_comb begin
    for (int i = 0; i < Rows; i++) queue[i] = rows_i[i*Width+:Width];
    for (int i = 0; i < Adders; i++) begin
      a = queue[3*i];
      b = queue[3*i+1];
      c = queue[3*i+2];
      differ = a ^ b;
      queue[Rows+2*i] = (a & b | differ & c) << 1;
      queue[Rows+2*i+1] = differ ^ c;
    end
    for (int i = 0; i < Outputs; i++) rows_o[i*Width+:Width] = queue[3*Adders+i];
  end
endmodule
