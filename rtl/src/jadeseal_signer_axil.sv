// The SM2 signer as an AXI4-Lite subordinate. docs/hardware.md has the register map, which
// extends that of jadeseal_ecp_axil. It needs that module's file too.
module jadeseal_signer_axil #(
    parameter bit Narrow = 0,  // 1 takes the small, slow datapath
    parameter bit Blind  = 0,  // 1 splits secret scalars and randomises coordinates
    parameter bit Check  = 0   // 1 withholds a result that a fault has changed
) (
    input  logic        clk_i,
    input  logic        rst_ni,
    input  logic [31:0] random_i,
    input  logic        random_valid_i,
    output logic        random_ready_o,  // a word is taken when both are high
    input  logic [ 7:0] awaddr_i,
    input  logic        awvalid_i,
    output logic        awready_o,
    input  logic [31:0] wdata_i,
    input  logic [ 3:0] wstrb_i,
    input  logic        wvalid_i,
    output logic        wready_o,
    output logic [ 1:0] bresp_o,
    output logic        bvalid_o,
    input  logic        bready_i,
    input  logic [ 7:0] araddr_i,
    input  logic        arvalid_i,
    output logic        arready_o,
    output logic [31:0] rdata_o,
    output logic [ 1:0] rresp_o,
    output logic        rvalid_o,
    input  logic        rready_i,
    output logic        irq_o       // follows STATUS.DONE
);
  jadeseal_bus #(
      .Narrow(Narrow),
      .Signer(1),
      .Blind (Blind),
      .Check (Check)
  ) u_bus (
      .*
  );
endmodule
