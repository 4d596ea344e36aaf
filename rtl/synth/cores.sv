// Both builds of the SM2 core. Yosys maps the blocks that they share only once.
module with_rom (
    input  logic         clk_i, rst_ni, start_i,
    input  logic [  1:0] mode_i,
    input  logic [255:0] k_i, x_i, y_i,
    output logic         done_o, error_o,
    output logic [255:0] x_o, y_o
);
  jadeseal_ecp u_core (.*);
endmodule

module without_rom (
    input  logic         clk_i, rst_ni, start_i,
    input  logic [  1:0] mode_i,
    input  logic [255:0] k_i, x_i, y_i,
    output logic         done_o, error_o,
    output logic [255:0] x_o, y_o
);
  jadeseal_ecp #(.BaseRom(0)) u_core (.*);
endmodule

// P-256 changes little else but constants.
module p256_reducer (
    input  logic [511:0] sum_i,
    input  logic [255:0] carry_i, once_i, twice_i,
    input  logic [  1:0] spill_i,
    output logic [255:0] result_o
);
  jadeseal_reducer #(.Curve(1)) u_reducer (.*);
endmodule
