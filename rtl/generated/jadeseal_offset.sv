// Written by rtl/tools/generate.py; run `make rtl-generate` instead of editing.
// Cancels the Booth multipliers' excess, and the complements in jadeseal_fold, of the
// subtrahends and of the reducer's quotient. It is below p.
module jadeseal_offset #(
    parameter int Curve = 0
) (
    input  logic [3:0] excess_i,
    output logic [255:0] offset_o
);
  if (Curve == 0) begin : g_sm2
    always_comb begin
      case (excess_i)
        4'd0: offset_o = 256'hfffffffbffffffffffffffffffffffffffffffebffffffd4ffffffffffffffff;
        4'd1: offset_o = 256'hfffffffaffffffffffffffffffffffffffffffeaffffffd5fffffffffffffffe;
        4'd2: offset_o = 256'hfffffff9fffffffffffffffffffffffeffffffeaffffffd4fffffffefffffffe;
        4'd3: offset_o = 256'hfffffff8fffffffffffffffffffffffeffffffe9ffffffd5fffffffefffffffd;
        4'd4: offset_o = 256'hfffffff9fffffffffffffffffffffffeffffffeaffffffd4fffffffefffffffe;
        4'd5: offset_o = 256'hfffffff8fffffffffffffffffffffffeffffffe9ffffffd5fffffffefffffffd;
        4'd6: offset_o = 256'hfffffff7fffffffffffffffffffffffdffffffe9ffffffd4fffffffdfffffffd;
        4'd7: offset_o = 256'hfffffff6fffffffffffffffffffffffdffffffe8ffffffd5fffffffdfffffffc;
        4'd8: offset_o = 256'hfffffff7fffffffdfffffffefffffffeffffffe8ffffffd5fffffffdfffffffc;
        4'd9: offset_o = 256'hfffffff6fffffffdfffffffefffffffeffffffe7ffffffd6fffffffdfffffffb;
        4'd10: offset_o = 256'hfffffff5fffffffdfffffffefffffffdffffffe7ffffffd5fffffffcfffffffb;
        4'd11: offset_o = 256'hfffffff4fffffffdfffffffefffffffdffffffe6ffffffd6fffffffcfffffffa;
        4'd12: offset_o = 256'hfffffff5fffffffdfffffffefffffffdffffffe7ffffffd5fffffffcfffffffb;
        4'd13: offset_o = 256'hfffffff4fffffffdfffffffefffffffdffffffe6ffffffd6fffffffcfffffffa;
        4'd14: offset_o = 256'hfffffff3fffffffdfffffffefffffffcffffffe6ffffffd5fffffffbfffffffa;
        4'd15: offset_o = 256'hfffffff2fffffffdfffffffefffffffcffffffe5ffffffd6fffffffbfffffff9;
      endcase
    end
  end else begin : g_p256
    always_comb begin
      case (excess_i)
        4'd0: offset_o = 256'hffffffefffffffd4fffffffffffffffdffffffdcfffffffdfffffffbfffffffb;
        4'd1: offset_o = 256'hffffffeeffffffd5fffffffffffffffdffffffddfffffffdfffffffbfffffffa;
        4'd2: offset_o = 256'hfffffff0ffffffd4fffffffffffffffbffffffdafffffffdfffffffcfffffffc;
        4'd3: offset_o = 256'hffffffefffffffd5fffffffffffffffbffffffdbfffffffdfffffffcfffffffb;
        4'd4: offset_o = 256'hfffffff0ffffffd4fffffffffffffffbffffffdafffffffdfffffffcfffffffc;
        4'd5: offset_o = 256'hffffffefffffffd5fffffffffffffffbffffffdbfffffffdfffffffcfffffffb;
        4'd6: offset_o = 256'hfffffff1ffffffd4fffffffffffffff9ffffffd8fffffffdfffffffdfffffffd;
        4'd7: offset_o = 256'hfffffff0ffffffd5fffffffffffffff9ffffffd9fffffffdfffffffdfffffffc;
        4'd8: offset_o = 256'hffffffeaffffffd6fffffffffffffffeffffffe0fffffffefffffffbfffffff8;
        4'd9: offset_o = 256'hffffffe9ffffffd7fffffffffffffffeffffffe1fffffffefffffffbfffffff7;
        4'd10: offset_o = 256'hffffffebffffffd6fffffffffffffffcffffffdefffffffefffffffcfffffff9;
        4'd11: offset_o = 256'hffffffeaffffffd7fffffffffffffffcffffffdffffffffefffffffcfffffff8;
        4'd12: offset_o = 256'hffffffebffffffd6fffffffffffffffcffffffdefffffffefffffffcfffffff9;
        4'd13: offset_o = 256'hffffffeaffffffd7fffffffffffffffcffffffdffffffffefffffffcfffffff8;
        4'd14: offset_o = 256'hffffffecffffffd6fffffffffffffffaffffffdcfffffffefffffffdfffffffa;
        4'd15: offset_o = 256'hffffffebffffffd7fffffffffffffffaffffffddfffffffefffffffdfffffff9;
      endcase
    end
  end
endmodule
