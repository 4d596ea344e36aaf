// One-hot multiplexer of field elements; selecting nothing gives zero.
// Synthesis drops every input that the schedule never selects.
module jadeseal_select #(
    parameter int Count = 2
) (
    input  logic [Count*256-1:0] values_i,
    input  logic [    Count-1:0] select_i,
    output logic [        255:0] value_o
);
  // A balanced tree: each node after the leaves joins the next two that are still unjoined.
  for (genvar i = 0; i < 2 * Count - 1; i++) begin : g_node
    logic [255:0] value;
    if (i < Count) begin : g_leaf
      assign value = {256{select_i[i]}} & values_i[256*i+:256];
    end else begin : g_join
      assign value = g_node[2*(i-Count)].value | g_node[2*(i-Count)+1].value;
    end
  end

  assign value_o = g_node[2*Count-2].value;
endmodule
