package jadeseal_ecp_pkg;
  typedef enum logic [1:0] {
    ModeSecret   = 2'd0,
    ModeBase     = 2'd1,
    ModePublic   = 2'd2,
    ModeReserved = 2'd3
  } mode_e;

  typedef enum logic [1:0] {
    FaultNone   = 2'd0,
    FaultScalar = 2'd1,
    FaultPoint  = 2'd2,
    FaultMode   = 2'd3
  } fault_e;

  typedef struct packed {
    logic       present;   // an entry is added at this position
    logic       negative;
    logic [2:0] entry;
  } digit_t;
endpackage
