// The point multiplier as an AXI4-Lite subordinate. docs/hardware.md has the register map.
module jadeseal_ecp_axil #(
    parameter int Curve   = 0,  // 0 SM2, 1 P-256
    parameter bit BaseRom = 1,  // 0 leaves out the ROM, and with it mode 1
    parameter bit Narrow  = 0,  // 1 takes the small, slow datapath
    parameter bit Check   = 0   // 1 withholds a result that a fault has changed
) (
    input  logic        clk_i,
    input  logic        rst_ni,
    input  logic [ 6:0] awaddr_i,
    input  logic        awvalid_i,
    output logic        awready_o,
    input  logic [31:0] wdata_i,
    input  logic [ 3:0] wstrb_i,
    input  logic        wvalid_i,
    output logic        wready_o,
    output logic [ 1:0] bresp_o,
    output logic        bvalid_o,
    input  logic        bready_i,
    input  logic [ 6:0] araddr_i,
    input  logic        arvalid_i,
    output logic        arready_o,
    output logic [31:0] rdata_o,
    output logic [ 1:0] rresp_o,
    output logic        rvalid_o,
    input  logic        rready_i,
    output logic        irq_o       // follows STATUS.DONE
);
  logic unused_random_ready;

  jadeseal_bus #(
      .Curve  (Curve),
      .BaseRom(BaseRom),
      .Narrow (Narrow),
      .Check  (Check)
  ) u_bus (
      .awaddr_i      ({1'b0, awaddr_i}),
      .araddr_i      ({1'b0, araddr_i}),
      .random_i      (32'b0),
      .random_valid_i(1'b0),
      .random_ready_o(unused_random_ready),
      .*
  );
endmodule

// The registers behind both AXI tops. They are in this file so that it and core.f are all that
// jadeseal_ecp_axil needs, while core.f alone keeps a single top.
/* verilator lint_off DECLFILENAME */
module jadeseal_bus #(
    parameter int Curve   = 0,
    parameter bit BaseRom = 1,
    parameter bit Narrow  = 0,
    parameter bit Signer  = 0,
    parameter bit Blind   = 0,
    parameter bit Check   = 0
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
  localparam logic [31:0] Identity = 32'h4a45_4350;  // "JECP"
  localparam logic [5:0] WordId = 0, WordConfig = 1, WordCommand = 2, WordStatus = 3;
  localparam logic [2:0] BankControl = 0, BankK = 1, BankX = 2, BankY = 3, BankE = 4, BankR = 5;
  localparam logic [31:0] Config = {19'b0, Narrow, Check, Blind, Signer, BaseRom, 8'(Curve)};
  localparam logic [1:0] Okay = 2'b00, SlaveError = 2'b10;

  logic [255:0] k_q, x_q, y_q, e_q, r_q, x, y;
  logic [2:0] fault, fault_q;
  logic busy_q, done;

  function automatic logic is_number(logic [2:0] bank);
    is_number = bank != BankControl && bank <= BankR;
  endfunction

  // The strobes pick the bytes within a word.
  logic unused_byte_offsets;
  assign unused_byte_offsets = ^{awaddr_i[1:0], araddr_i[1:0]};

  // Address and data are taken together, a cycle after both are offered, because AXI forbids a
  // combinational path from an input to an output.
  logic writable, write, command, start, clear, forget;
  assign wready_o = awready_o;
  assign writable = !busy_q && (is_number(awaddr_i[7:5]) || awaddr_i[7:2] == WordCommand);
  assign write = awready_o && writable;
  assign command = write && awaddr_i[7:2] == WordCommand && wstrb_i[0];
  assign clear = command && wdata_i[3];
  assign forget = Signer && command && wdata_i[5];
  assign start = command && wdata_i[0] && !clear && !forget;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {awready_o, bvalid_o, bresp_o} <= '0;
    end else begin
      awready_o <= awvalid_i && wvalid_i && !awready_o && !bvalid_o;
      if (awready_o) {bvalid_o, bresp_o} <= {1'b1, writable ? Okay : SlaveError};
      else if (bready_i) bvalid_o <= 1'b0;
    end
  end

  jadeseal_engine #(
      .Curve  (Curve),
      .BaseRom(BaseRom),
      .Narrow (Narrow),
      .Signer (Signer),
      .Blind  (Blind),
      .Check  (Check)
  ) u_engine (
      .clk_i,
      .rst_ni,
      .start_i     (start),
      .mode_i      ({Signer && wdata_i[4], wdata_i[2:1]}),
      .k_i         (k_q),
      .x_i         (x_q),
      .y_i         (y_q),
      .r_i         (r_q),
      .digest_i    (e_q),
      .forget_key_i(forget),
      .random_i,
      .random_valid_i,
      .random_ready_o,
      .done_o      (done),
      .fault_o     (fault),
      .x_o         (x),
      .y_o         (y)
  );

  // The engine takes its own copy of the operands, so a start wipes them here.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {k_q, x_q, y_q, e_q, r_q, fault_q, irq_o, busy_q} <= '0;
    end else if (start || clear) begin
      {k_q, x_q, y_q, e_q, r_q, fault_q, irq_o} <= '0;
      busy_q <= start;
    end else if (done && busy_q) begin
      {x_q, y_q, fault_q, irq_o, busy_q} <= {x, y, fault, 1'b1, 1'b0};
    end else if (write) begin
      for (int i = 0; i < 32; i++) begin
        if (awaddr_i[4:2] == 3'(i / 4) && wstrb_i[i%4]) begin
          if (awaddr_i[7:5] == BankK) k_q[8*i+:8] <= wdata_i[8*(i%4)+:8];
          if (awaddr_i[7:5] == BankX) x_q[8*i+:8] <= wdata_i[8*(i%4)+:8];
          if (awaddr_i[7:5] == BankY) y_q[8*i+:8] <= wdata_i[8*(i%4)+:8];
          if (awaddr_i[7:5] == BankE) e_q[8*i+:8] <= wdata_i[8*(i%4)+:8];
          if (awaddr_i[7:5] == BankR) r_q[8*i+:8] <= wdata_i[8*(i%4)+:8];
        end
      end
    end
  end

  // Neither the scalar nor the key has a path to this multiplexer.
  logic [31:0] word;
  logic mapped;
  assign mapped = is_number(araddr_i[7:5]) || araddr_i[7:2] <= WordStatus;
  assign arready_o = !rvalid_o;

  always_comb begin
    if (araddr_i[7:5] == BankX) word = x_q[{araddr_i[4:2], 5'b0}+:32];
    else if (araddr_i[7:5] == BankY) word = y_q[{araddr_i[4:2], 5'b0}+:32];
    else if (araddr_i[7:2] == WordId) word = Identity;
    else if (araddr_i[7:2] == WordConfig) word = Config;
    else if (araddr_i[7:2] == WordStatus) word = {27'b0, fault_q, irq_o, busy_q};
    else word = '0;
  end

  // A result may be a shared secret, so the data does not linger after the transfer.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) {rvalid_o, rresp_o, rdata_o} <= '0;
    else if (arvalid_i && arready_o)
      {rvalid_o, rresp_o, rdata_o} <= {1'b1, mapped ? Okay : SlaveError, word};
    else if (rready_i) {rvalid_o, rresp_o, rdata_o} <= '0;
  end
endmodule
/* verilator lint_on DECLFILENAME */
