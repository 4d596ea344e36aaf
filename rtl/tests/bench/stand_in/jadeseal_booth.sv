// Takes the place of the Booth tree, which is most of a simulation's time, in benches that are
// about something else. `units` and `axil-sm2` run the real one.
module jadeseal_booth #(
    parameter int Width = 128
) (
    input  logic [  Width-1:0] a_i,
    input  logic [  Width-1:0] b_i,
    output logic [2*Width-1:0] sum_o,
    output logic [2*Width-1:0] carry_o,
    output logic               excess_o
);
  assign sum_o = (2 * Width)'(a_i) * (2 * Width)'(b_i);
  assign {carry_o, excess_o} = '0;
endmodule
