// The top bit of a_i + b_i. Like jadeseal_adder, it is a block of its own for the mapper's sake.
module jadeseal_sign (
    input  logic [256:0] a_i,
    input  logic [256:0] b_i,
    output logic         negative_o
);
  assign negative_o = 1'((a_i + b_i) >> 256);
endmodule
