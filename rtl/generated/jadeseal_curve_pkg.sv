// Written by rtl/tools/generate.py; run `make rtl-generate` instead of editing.
// Curve 0 is SM2 and curve 1 is P-256; both have a = -3.
package jadeseal_curve_pkg;
  // A product between the two stages: rows to be added, below four excess bits.
  localparam int FoldWidth = 262;
  localparam int FoldRows = 8;
  localparam int ProductBits = FoldRows * FoldWidth + 4;

  function automatic logic [255:0] prime(int curve);
    prime = curve == 0
        ? 256'hfffffffeffffffffffffffffffffffffffffffff00000000ffffffffffffffff
        : 256'hffffffff00000001000000000000000000000000ffffffffffffffffffffffff;
  endfunction
  function automatic logic [255:0] order(int curve);
    order = curve == 0
        ? 256'hfffffffeffffffffffffffffffffffff7203df6b21c6052b53bbf40939d54123
        : 256'hffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551;
  endfunction
  function automatic logic [255:0] coefficient_b(int curve);
    coefficient_b = curve == 0
        ? 256'h28e9fa9e9d9f5e344d5a9e4bcf6509a7f39789f515ab8f92ddbcbd414d940e93
        : 256'h5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b;
  endfunction

  // Bit i is set if 2^256 - p has the term sign * 2^(32 i). The sign is +-1.
  function automatic logic [7:0] excess_terms(int curve, int sign);
    if (sign > 0) excess_terms = curve == 0 ? 8'b10001001 : 8'b10000001;
    else excess_terms = curve == 0 ? 8'b00000100 : 8'b01001000;
  endfunction
endpackage
