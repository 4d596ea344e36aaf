// Written by rtl/tools/generate.py; run `make rtl-generate` instead of editing.
package jadeseal_schedule_pkg;
  localparam int Registers = 13;
  localparam int Sources = 22;
  localparam int Outside = 5;  // k0, k1, key, e, quotient

  // Positions in the one-hot fields, for the sources that have their own wiring.
  localparam int SrcX = 0;
  localparam int SrcD = 3;
  localparam int SrcEntry = 13;
  localparam int SrcOne = 14;
  localparam int SrcB = 15;
  localparam int SrcXPlusD = 16;
  localparam int SrcOutside = 17;

  typedef enum logic [2:0] {
    FaultNone,
    FaultScalar,
    FaultPoint,
    FaultMode,
    FaultSignature,
    FaultKey,
    FaultRandom,
    FaultUpset
  } fault_e;

  typedef struct packed {
    logic last;  // the routine ends here
    logic waits;  // the row repeats during a division or a draw
    logic digit_entry;  // the digit picks the entry
    logic digit_sign;  // a negative digit makes the addition a subtraction
  } sequence_t;

  typedef struct packed {
    logic [3:0] slot;  // entry and coordinate to read
    logic [21:0] add_left;  // one-hot; none selects zero
    logic [21:0] add_right;
    logic subtract;
    logic halve;
    logic order;  // the modulus is n
    logic [12:0] add_target;
    logic [21:0] mul_left;
    logic [21:0] mul_right;
  } issue_t;

  typedef struct packed {
    logic expect_zero;
    logic expect_nonzero;
    logic [2:0] fault;  // if the expectation fails
    logic test;
    logic divide;
    logic draw_k0;
    logic draw_k1;
    logic load_k0;
    logic load_k1;
    logic load_key;
    logic seal;
    logic finish;  // outputs the two terms
  } action_t;

  typedef struct packed {
    logic [21:0] once;  // subtracted from the product
    logic [21:0] twice;  // subtracted twice
    logic [12:0] target;
    logic store;  // the result goes to the table
    logic [3:0] store_slot;
  } retire_t;

  localparam int AddressBits = 9;

  // A routine's value is the address of its first row.
  typedef enum logic [8:0] {
    RunStart = 9'd0,
    RunValidate = 9'd1,
    RunSeek = 9'd6,
    RunTable = 9'd7,
    RunFirst = 9'd115,
    RunDouble = 9'd118,
    RunAdd = 9'd126,
    RunAddAffine = 9'd138,
    RunInvert = 9'd149,
    RunAffine = 9'd154,
    RunGivePoint = 9'd158,
    RunPark = 9'd161,
    RunUnscale = 9'd164,
    RunMerge = 9'd165,
    RunDiffer = 9'd178,
    RunCoincide = 9'd186,
    RunKeep = 9'd187,
    RunNonce = 9'd193,
    RunSum = 9'd196,
    RunResidue = 9'd203,
    RunVerdict = 9'd206,
    RunFraction = 9'd209,
    RunResolve = 9'd215,
    RunGivePair = 9'd222,
    RunMask = 9'd224,
    RunSplit = 9'd229,
    RunScatter = 9'd237,
    RunVeil = 9'd244,
    RunSealPoint = 9'd252,
    RunOnCurve = 9'd258,
    RunSealPair = 9'd264,
    RunCompare = 9'd267
  } routine_e;

  // What a build with these options selects. It needs no wires for the rest.
  function automatic logic [Sources-1:0] used_add_left(logic Signer, logic Blind, logic Check);
    used_add_left = (1 ? Sources'('h61a1) : '0)
        | (Signer ? Sources'('he03c0) : '0)
        | (Blind ? Sources'('h200e0) : '0)
        | (Check ? Sources'('h1) : '0)
        | (Signer && Check ? Sources'('h380) : '0);
  endfunction
  function automatic logic [Sources-1:0] used_add_right(logic Signer, logic Blind, logic Check);
    used_add_right = (1 ? Sources'('h602b) : '0)
        | (Signer ? Sources'('h1e41e3) : '0)
        | (Blind ? Sources'('h600e0) : '0)
        | (Check ? Sources'('ha2) : '0)
        | (Signer && Check ? Sources'('h780) : '0);
  endfunction
  function automatic logic [Sources-1:0] used_add_target(logic Signer, logic Blind, logic Check);
    used_add_target = (1 ? Sources'('h1ff) : '0)
        | (Signer ? Sources'('h7f0) : '0)
        | (Blind ? Sources'('h10c0) : '0)
        | (Check ? Sources'('h0) : '0)
        | (Signer && Check ? Sources'('h780) : '0);
  endfunction
  function automatic logic [Sources-1:0] used_mul_left(logic Signer, logic Blind, logic Check);
    used_mul_left = (1 ? Sources'('h2120ff) : '0)
        | (Signer ? Sources'('h200eef) : '0)
        | (Blind ? Sources'('h20102f) : '0)
        | (Check ? Sources'('ha7) : '0)
        | (Signer && Check ? Sources'('h0) : '0);
  endfunction
  function automatic logic [Sources-1:0] used_mul_right(logic Signer, logic Blind, logic Check);
    used_mul_right = (1 ? Sources'('h2061ff) : '0)
        | (Signer ? Sources'('h49fc) : '0)
        | (Blind ? Sources'('h5060) : '0)
        | (Check ? Sources'('h200013) : '0)
        | (Signer && Check ? Sources'('h0) : '0);
  endfunction
  function automatic logic [Sources-1:0] used_once(logic Signer, logic Blind, logic Check);
    used_once = (1 ? Sources'('hc0c3) : '0)
        | (Signer ? Sources'('h82) : '0)
        | (Blind ? Sources'('h0) : '0)
        | (Check ? Sources'('hc040) : '0)
        | (Signer && Check ? Sources'('h0) : '0);
  endfunction
  function automatic logic [Sources-1:0] used_twice(logic Signer, logic Blind, logic Check);
    used_twice = (1 ? Sources'('h4181) : '0)
        | (Signer ? Sources'('h100) : '0)
        | (Blind ? Sources'('h0) : '0)
        | (Check ? Sources'('h4000) : '0)
        | (Signer && Check ? Sources'('h0) : '0);
  endfunction
  function automatic logic [Sources-1:0] used_target(logic Signer, logic Blind, logic Check);
    used_target = (1 ? Sources'('h1ff) : '0)
        | (Signer ? Sources'('hbef) : '0)
        | (Blind ? Sources'('h6f) : '0)
        | (Check ? Sources'('he0) : '0)
        | (Signer && Check ? Sources'('h0) : '0);
  endfunction

  // Whether the hazard check covered this succession.
  function automatic logic may_follow(logic [AddressBits-1:0] now, then);
    case (now)
      RunStart: may_follow = then == RunValidate || then == RunFirst || then == RunNonce || then == RunKeep || then == RunSum || then == RunMask;
      RunValidate: may_follow = then == RunDouble || then == RunSeek || then == RunScatter;
      RunSeek: may_follow = then == RunSeek || then == RunDouble || then == RunInvert;
      RunTable: may_follow = then == RunFirst;
      RunFirst: may_follow = then == RunDouble || then == RunAddAffine || then == RunScatter;
      RunDouble: may_follow = then == RunDouble || then == RunAdd || then == RunAddAffine || then == RunTable || then == RunInvert;
      RunAdd: may_follow = then == RunDouble || then == RunInvert || then == RunPark || then == RunMerge;
      RunAddAffine: may_follow = then == RunDouble || then == RunAddAffine || then == RunInvert || then == RunPark || then == RunMerge;
      RunInvert: may_follow = then == RunAffine;
      RunAffine: may_follow = then == RunGivePoint || then == RunSealPoint || then == RunResidue;
      RunPark: may_follow = then == RunFirst || then == RunUnscale;
      RunUnscale: may_follow = then == RunFirst;
      RunMerge: may_follow = then == RunDiffer || then == RunCoincide;
      RunDiffer: may_follow = then == RunInvert;
      RunCoincide: may_follow = then == RunDouble;
      RunKeep: may_follow = then == RunFirst || then == RunMask;
      RunNonce: may_follow = then == RunFirst || then == RunMask;
      RunSum: may_follow = then == RunValidate;
      RunResidue: may_follow = then == RunVerdict || then == RunFraction;
      RunVerdict: may_follow = then == RunGivePair || then == RunSealPair || then == RunCompare;
      RunFraction: may_follow = then == RunVeil || then == RunResolve;
      RunResolve: may_follow = then == RunGivePair || then == RunSealPair || then == RunCompare;
      RunMask: may_follow = then == RunSplit || then == RunFirst;
      RunSplit: may_follow = then == RunValidate || then == RunFirst;
      RunScatter: may_follow = then == RunDouble || then == RunAddAffine;
      RunVeil: may_follow = then == RunResolve;
      RunSealPoint: may_follow = then == RunOnCurve;
      RunOnCurve: may_follow = then == RunGivePoint || then == RunResidue;
      RunSealPair: may_follow = then == RunOnCurve;
      default: may_follow = 0;
    endcase
  endfunction
endpackage
