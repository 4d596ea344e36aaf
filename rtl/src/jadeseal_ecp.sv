// Elliptic-curve point multiplier for SM2 or P-256. docs/hardware.md is its manual.
module jadeseal_ecp #(
    parameter int Curve   = 0,  // 0 SM2, 1 P-256
    parameter bit BaseRom = 1,  // 0 leaves out the ROM, and with it mode 1
    parameter bit Narrow  = 0,  // 1 takes the small, slow datapath
    parameter bit Check   = 0   // 1 withholds a result that a fault has changed
) (
    input  logic         clk_i,
    input  logic         rst_ni,   // asynchronous; clears every register
    input  logic         start_i,  // takes the inputs; ignored during an operation
    input  logic [  1:0] mode_i,   // 0 secret k * (x, y); 1 secret k * G; 2 public k * (x, y)
    input  logic [255:0] k_i,
    input  logic [255:0] x_i,
    input  logic [255:0] y_i,
    output logic         done_o,   // high for one cycle; in all others every output is zero
    output logic         error_o,
    output logic [255:0] x_o,
    output logic [255:0] y_o
);
  logic [2:0] fault;
  logic unused_random_ready;

  jadeseal_engine #(
      .Curve  (Curve),
      .BaseRom(BaseRom),
      .Narrow (Narrow),
      .Check  (Check)
  ) u_engine (
      .mode_i        ({1'b0, mode_i}),
      .r_i           (256'b0),
      .digest_i      (256'b0),
      .forget_key_i  (1'b0),
      .random_i      (32'b0),
      .random_valid_i(1'b0),
      .random_ready_o(unused_random_ready),
      .fault_o       (fault),
      .*
  );

  assign error_o = fault != jadeseal_schedule_pkg::FaultNone;
endmodule
