package jadeseal_ecp_pkg;
  // The first three are also the methods that the others are made of. 3 and 7 are reserved.
  typedef enum logic [2:0] {
    ModeSecret  = 3'd0,
    ModeBase    = 3'd1,
    ModePublic  = 3'd2,
    ModeSign    = 3'd4,
    ModeVerify  = 3'd5,
    ModeLoadKey = 3'd6
  } mode_e;

  // How far an operation has come. One with a single product skips the two phases of k1.
  typedef enum logic [2:0] {
    PhaseOpening,
    PhaseK1,
    PhaseParking,
    PhaseK0,
    PhaseClosing,
    PhaseRepeating
  } phase_e;

  typedef struct packed {
    logic       present;   // an entry is added at this position
    logic       negative;
    logic [2:0] entry;
  } digit_t;

  // What the narrow datapath does in a cycle; at most one is set.
  typedef struct packed {
    logic sweep;
    logic fetch;
    logic act;            // the row's addition or action
    logic write_sum;
    logic multiply;
    logic wrap;           // takes the product as two terms
    logic add;
    logic subtract;
    logic write_product;
  } step_t;
endpackage
