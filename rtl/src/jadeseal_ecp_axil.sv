// The point multiplier as an AXI4-Lite subordinate. docs/hardware.md has the register map.
module jadeseal_ecp_axil #(
    parameter int Curve   = 0,  // 0 SM2, 1 P-256
    parameter bit BaseRom = 1   // 0 leaves out the ROM, and with it mode 1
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
  localparam logic [31:0] Identity = 32'h4a45_4350;  // "JECP"
  localparam logic [4:0] WordId = 0, WordConfig = 1, WordCommand = 2, WordStatus = 3;
  localparam logic [1:0] BankControl = 0, BankK = 1, BankX = 2, BankY = 3;
  localparam logic [1:0] Okay = 2'b00, SlaveError = 2'b10;

  logic [255:0] k_q, x_q, y_q, x, y;
  logic [1:0] fault, fault_q;
  logic busy_q, done;

  // The strobes pick the bytes within a word.
  logic unused_byte_offsets;
  assign unused_byte_offsets = ^{awaddr_i[1:0], araddr_i[1:0]};

  // Address and data are taken together, a cycle after both are offered, because AXI forbids a
  // combinational path from an input to an output.
  logic writable, write, command, start, clear;
  assign wready_o = awready_o;
  assign writable = !busy_q && (awaddr_i[6:5] != BankControl || awaddr_i[6:2] == WordCommand);
  assign write = awready_o && writable;
  assign command = write && awaddr_i[6:2] == WordCommand && wstrb_i[0];
  assign clear = command && wdata_i[3];
  assign start = command && wdata_i[0] && !clear;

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
      .BaseRom(BaseRom)
  ) u_engine (
      .clk_i,
      .rst_ni,
      .start_i(start),
      .mode_i (wdata_i[2:1]),
      .k_i    (k_q),
      .x_i    (x_q),
      .y_i    (y_q),
      .done_o (done),
      .fault_o(fault),
      .x_o    (x),
      .y_o    (y)
  );

  // The engine takes its own copy of the operands, so a start wipes them here.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {k_q, x_q, y_q, fault_q, irq_o, busy_q} <= '0;
    end else if (start || clear) begin
      {k_q, x_q, y_q, fault_q, irq_o} <= '0;
      busy_q <= start;
    end else if (done) begin
      {x_q, y_q, fault_q, irq_o, busy_q} <= {x, y, fault, 1'b1, 1'b0};
    end else if (write) begin
      for (int i = 0; i < 32; i++) begin
        if (awaddr_i[4:2] == 3'(i / 4) && wstrb_i[i%4]) begin
          if (awaddr_i[6:5] == BankK) k_q[8*i+:8] <= wdata_i[8*(i%4)+:8];
          if (awaddr_i[6:5] == BankX) x_q[8*i+:8] <= wdata_i[8*(i%4)+:8];
          if (awaddr_i[6:5] == BankY) y_q[8*i+:8] <= wdata_i[8*(i%4)+:8];
        end
      end
    end
  end

  // The scalar has no path to this multiplexer.
  logic [31:0] word;
  logic mapped;
  assign mapped = araddr_i[6:5] != BankControl || araddr_i[6:2] <= WordStatus;
  assign arready_o = !rvalid_o;

  always_comb begin
    if (araddr_i[6:5] == BankX) word = x_q[{araddr_i[4:2], 5'b0}+:32];
    else if (araddr_i[6:5] == BankY) word = y_q[{araddr_i[4:2], 5'b0}+:32];
    else if (araddr_i[6:2] == WordId) word = Identity;
    else if (araddr_i[6:2] == WordConfig) word = {23'b0, BaseRom, 8'(Curve)};
    else if (araddr_i[6:2] == WordStatus) word = {28'b0, fault_q, irq_o, busy_q};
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
