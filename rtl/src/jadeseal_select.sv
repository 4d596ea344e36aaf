// One-hot multiplexer of field elements; selecting nothing gives zero.
module jadeseal_select #(
    parameter int               Count = 2,
    parameter logic [Count-1:0] Used  = '1  // the other inputs are never selected, and not wired
) (
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic [Count*256-1:0] values_i,
    input  logic [    Count-1:0] select_i,
    /* verilator lint_on UNUSEDSIGNAL */
    output logic [        255:0] value_o
);
  function automatic int used_below(int index);
    used_below = 0;
    for (int i = 0; i < index; i++) used_below = used_below + (Used[i] ? 1 : 0);
  endfunction

  function automatic int nth_used(int n);
    nth_used = 0;
    for (int i = 0; i < Count; i++) if (Used[i] && used_below(i) == n) nth_used = i;
  endfunction

  localparam int Leaves = used_below(Count);

  // A balanced tree: each node after the leaves joins the next two that are still unjoined.
  for (genvar i = 0; i < 2 * Leaves - 1; i++) begin : g_node
    logic [255:0] value;
    if (i < Leaves) begin : g_leaf
      localparam int Input = nth_used(i);
      assign value = {256{select_i[Input]}} & values_i[256*Input+:256];
    end else begin : g_join
      assign value = g_node[2*(i-Leaves)].value | g_node[2*(i-Leaves)+1].value;
    end
  end

  assign value_o = g_node[2*Leaves-2].value;
endmodule
