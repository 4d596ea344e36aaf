// Written by rtl/tools/generate.py; run `make rtl-generate` instead of editing.
// sum_o + carry_o is congruent to the product (in jadeseal_multiplier's form) minus
// once_i and twice twice_i. It always lies in [0, 2^261), without wrapping.
module jadeseal_fold #(
    parameter int Curve = 0
) (
    input  logic [511:0] sum_i,
    input  logic [255:0] carry_i,
    input  logic [1:0] spill_i,
    input  logic [255:0] once_i,
    input  logic [255:0] twice_i,
    output logic [260:0] sum_o,
    output logic [260:0] carry_o
);
  logic [31:0] s15, s14, s13, s12, s11, s10, s9, s8, s7, s6, s5, s4, s3, s2, s1, s0;
  logic [31:0] c11, c10, c9, c8, c7, c6, c5, c4;
  assign {s15, s14, s13, s12, s11, s10, s9, s8, s7, s6, s5, s4, s3, s2, s1, s0} = sum_i;
  assign {c11, c10, c9, c8, c7, c6, c5, c4} = carry_i;

  if (Curve == 0) begin : g_sm2
    logic [260:0] offset;
    always_comb begin
      case (spill_i)
        2'd0: offset = 261'hfffffffbfffffffffffffffffffffffffffffff600000009ffffffffffffffff;
        2'd1: offset = 261'hfffffffe000000000000000000000000fffffff70000000a0000000100000000;
        2'd2: offset = 261'h00000001000000000000000000000001fffffff9000000090000000200000002;
        2'd3: offset = 261'hfffffff9fffffffffffffffffffffffefffffff500000009fffffffefffffffe;
      endcase
    end

    jadeseal_csa_tree #(.Width(261), .Rows(18)) u_tree (
        .rows_i({
          {4'b0, ~twice_i, 1'b0},
          {5'b0, ~once_i},
          offset,
          {4'b0, s15, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, 1'b0},
          {4'b0, s14, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, s15, 1'b0},
          {4'b0, s13, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, s15, s14, 1'b0},
          {4'b0, s12, 32'b0, s15, s14, s13, 32'b0, s14, s13, 1'b0},
          {5'b0, c11, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0},
          {5'b0, c10, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, c11},
          {5'b0, c9, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, c11, c10},
          {5'b0, c8, 32'b0, 32'b0, 32'b0, c11, 32'b0, c10, c9},
          {5'b0, c7, 32'b0, 32'b0, c9, c8, ~c9, c9, c8},
          {5'b0, s15, c11, c10, c4, s15, ~c8, s13, s12},
          {5'b0, s11, c6, c5, s15, s14, ~s14, s12, s11},
          {5'b0, s10, s15, s14, s13, s12, ~s13, s11, s10},
          {5'b0, s9, s14, s13, s12, s11, ~s9, s10, s9},
          {5'b0, s8, s11, s10, s9, s8, ~s8, s9, s8},
          {5'b0, s7, s6, s5, s4, s3, s2, s1, s0}
        }),
        .sum_o,
        .carry_o
    );
  end else begin : g_p256
    logic [260:0] offset;
    always_comb begin
      case (spill_i)
        2'd0: offset = 261'hfffffff800000009ffffffffffffffff0000000bfffffffefffffffefffffffe;
        2'd1: offset = 261'hfffffff70000000a00000000000000010000000dfffffffefffffffdfffffffd;
        2'd2: offset = 261'hfffffff60000000a00000000000000030000000ffffffffefffffffcfffffffc;
        2'd3: offset = 261'hfffffff900000009fffffffffffffffd00000009fffffffeffffffffffffffff;
      endcase
    end

    jadeseal_csa_tree #(.Width(261), .Rows(17)) u_tree (
        .rows_i({
          {4'b0, ~twice_i, 1'b0},
          {5'b0, ~once_i},
          offset,
          {4'b0, 32'b0, 32'b0, 32'b0, 32'b0, c11, 32'b0, 32'b0, 32'b0, 1'b0},
          {4'b0, 32'b0, s15, s14, s13, s12, 32'b0, 32'b0, 32'b0, 1'b0},
          {4'b0, s15, s14, s13, s12, s11, 32'b0, 32'b0, 32'b0, 1'b0},
          {5'b0, ~c11, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0},
          {5'b0, ~c10, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, ~c11},
          {5'b0, c8, 32'b0, 32'b0, 32'b0, 32'b0, 32'b0, c10, c9},
          {5'b0, c7, ~c9, 32'b0, 32'b0, 32'b0, c11, c9, c8},
          {5'b0, s15, ~c8, ~c11, ~c10, ~c9, c10, ~s15, ~s14},
          {5'b0, ~s13, c6, ~c10, ~c9, ~c8, ~s15, ~s14, ~s13},
          {5'b0, ~s12, s14, c5, c4, ~s15, ~s14, ~s13, ~s12},
          {5'b0, ~s11, s13, s15, s14, s13, ~s13, ~s12, ~s11},
          {5'b0, ~s10, ~s9, ~s11, ~s10, ~s9, s11, s10, s9},
          {5'b0, s8, ~s8, ~s10, ~s9, ~s8, s10, s9, s8},
          {5'b0, s7, s6, s5, s4, s3, s2, s1, s0}
        }),
        .sum_o,
        .carry_o
    );
  end
endmodule
