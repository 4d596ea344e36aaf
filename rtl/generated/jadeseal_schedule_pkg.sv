// Written by rtl/tools/generate.py; run `make rtl-generate` instead of editing.
package jadeseal_schedule_pkg;
  localparam int Registers = 9;
  localparam int Sources = 14;

  // Positions in the one-hot fields, for the sources that have their own wiring.
  localparam int SrcX = 0;
  localparam int SrcY = 1;
  localparam int SrcD = 3;
  localparam int SrcT0 = 5;
  localparam int SrcOne = 10;
  localparam int SrcInverse = 12;
  localparam int SrcEntry = 9;
  localparam int SrcB = 11;
  localparam int SrcXPlusD = 13;

  typedef struct packed {
    logic last;  // the routine ends here
    logic digit_entry;  // the digit picks the entry
    logic digit_sign;  // a negative digit makes the addition a subtraction
  } sequence_t;

  typedef struct packed {
    logic [3:0] slot;  // entry and coordinate to read
    logic [13:0] add_left;  // one-hot; none selects zero
    logic [13:0] add_right;
    logic subtract;
    logic halve;
    logic [8:0] add_target;
    logic [13:0] mul_left;
    logic [13:0] mul_right;
    logic expect_zero;
    logic invert;
  } issue_t;

  typedef struct packed {
    logic [13:0] once;  // subtracted from the product
    logic [13:0] twice;  // subtracted twice
    logic [8:0] target;
    logic store;  // the result goes to the table
    logic [3:0] store_slot;
  } retire_t;

  localparam int AddressBits = 8;

  // A routine's value is the address of its first row.
  typedef enum logic [7:0] {
    RunValidate = 8'd0,
    RunBase = 8'd6,
    RunSeek = 8'd7,
    RunTable = 8'd8,
    RunFirst = 8'd116,
    RunDouble = 8'd119,
    RunAdd = 8'd127,
    RunAddAffine = 8'd139,
    RunInvert = 8'd150,
    RunWait = 8'd154,
    RunAffine = 8'd155
  } routine_e;

  // Whether the hazard check covered this succession.
  function automatic logic may_follow(routine_e now, routine_e then);
    case (now)
      RunValidate: may_follow = then == RunDouble || then == RunSeek;
      RunBase: may_follow = then == RunFirst;
      RunSeek: may_follow = then == RunSeek || then == RunDouble || then == RunInvert;
      RunTable: may_follow = then == RunFirst;
      RunFirst: may_follow = then == RunDouble || then == RunAddAffine;
      RunDouble: may_follow = then == RunDouble || then == RunAdd || then == RunAddAffine || then == RunTable || then == RunInvert;
      RunAdd: may_follow = then == RunDouble || then == RunInvert;
      RunAddAffine: may_follow = then == RunDouble || then == RunAddAffine || then == RunInvert;
      RunInvert: may_follow = then == RunWait;
      RunWait: may_follow = then == RunWait || then == RunAffine;
      default: may_follow = 0;
    endcase
  endfunction
endpackage
