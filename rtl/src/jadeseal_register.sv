// A field element with two write ports. The first wins, and even overrides clear_i.
module jadeseal_register (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         clear_i,
    input  logic         first_i,
    input  logic [255:0] first_value_i,
    input  logic         second_i,
    input  logic [255:0] second_value_i,
    output logic [255:0] value_o
);
  logic [255:0] value_q;
  logic take_second, hold;
  assign value_o = value_q;
  assign take_second = second_i && !first_i && !clear_i;
  assign hold = !second_i && !first_i && !clear_i;

  // As AND and OR, clearing costs no gate of its own, and the data meets only one level.
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) value_q <= '0;
    else
      value_q <= {256{first_i}} & first_value_i | {256{hold}} & value_q
          | {256{take_second}} & second_value_i;
  end
endmodule
