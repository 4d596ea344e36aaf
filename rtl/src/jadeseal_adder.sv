// A carry chain as a block of its own. Inside a larger block, a mapper that cannot see the
// whole path takes it for uncritical and trades its speed away.
module jadeseal_adder #(
    parameter int Width = 256
) (
    input  logic [Width-1:0] a_i,
    input  logic [Width-1:0] b_i,
    output logic [Width-1:0] sum_o
);
  assign sum_o = a_i + b_i;
endmodule
