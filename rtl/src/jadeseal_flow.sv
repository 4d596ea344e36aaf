// Says what follows each routine of schedule.txt. Outside ModePublic, the scalar's digit picks an
// entry and a sign but never a routine.
module jadeseal_flow #(
    parameter bit Signer = 0,
    parameter bit Blind  = 0,
    parameter bit Check  = 0
) (
    input  logic [                                   2:0] mode_i,
    input  logic [jadeseal_schedule_pkg::AddressBits-1:0] routine_i,
    input  logic [                                   8:0] position_i,
    input  logic [                                   2:0] phase_i,
    input  logic                                          present_i,   // the digit is not zero
    input  logic                                          zero_i,      // at the last `test`
    output logic [                                   1:0] method_o,
    output logic [jadeseal_schedule_pkg::AddressBits-1:0] routine_o,
    output logic [                                   8:0] position_o,
    output logic [                                   2:0] phase_o
);
  localparam logic [8:0] TopWindow = 252;
  localparam logic [8:0] TopComb = 63;
  localparam logic [8:0] TopPublicDigit = 256;

  logic signing, verifying, loading, blinded, two_products, repeating, secret, base;

  assign signing = Signer && mode_i == jadeseal_ecp_pkg::ModeSign;
  assign verifying = Signer && mode_i == jadeseal_ecp_pkg::ModeVerify;
  assign loading = Signer && mode_i == jadeseal_ecp_pkg::ModeLoadKey;
  assign blinded = Blind && !verifying && mode_i != jadeseal_ecp_pkg::ModePublic;
  assign two_products = blinded || verifying;
  assign repeating = phase_i == jadeseal_ecp_pkg::PhaseRepeating;

  // A verification takes (r + s) P by windows, which beat the NAF on average, then s G by combs.
  assign base = signing || loading || mode_i == jadeseal_ecp_pkg::ModeBase
      || verifying && phase_i >= jadeseal_ecp_pkg::PhaseK0;
  assign secret = !base && mode_i != jadeseal_ecp_pkg::ModePublic;
  assign method_o = {!base && !secret, base};

  // Each of these leaves the choice of a routine to the lines after the case statement.
  logic mask, multiply, advance, conclude;

  always_comb begin
    {routine_o, position_o, phase_o} = {routine_i, position_i, phase_i};
    {mask, multiply, advance, conclude} = '0;

    case (routine_i)
      jadeseal_schedule_pkg::RunStart:
      if (signing) routine_o = jadeseal_schedule_pkg::RunNonce;
      else if (verifying) routine_o = jadeseal_schedule_pkg::RunSum;
      else if (loading) routine_o = jadeseal_schedule_pkg::RunKeep;
      else mask = 1'b1;
      jadeseal_schedule_pkg::RunNonce, jadeseal_schedule_pkg::RunKeep: mask = 1'b1;
      jadeseal_schedule_pkg::RunMask:
      if (signing) multiply = 1'b1;
      else routine_o = jadeseal_schedule_pkg::RunSplit;
      jadeseal_schedule_pkg::RunSplit, jadeseal_schedule_pkg::RunSum: multiply = 1'b1;

      jadeseal_schedule_pkg::RunValidate: begin
        position_o = secret ? TopWindow : TopPublicDigit;
        if (blinded) routine_o = jadeseal_schedule_pkg::RunScatter;
        else if (secret) routine_o = jadeseal_schedule_pkg::RunDouble;
        else routine_o = jadeseal_schedule_pkg::RunSeek;
      end
      jadeseal_schedule_pkg::RunScatter:
      if (base) advance = 1'b1;
      else routine_o = jadeseal_schedule_pkg::RunDouble;
      jadeseal_schedule_pkg::RunSeek:
      if (present_i) advance = 1'b1;
      else position_o = position_i - 9'd1;
      jadeseal_schedule_pkg::RunDouble:
      if (Signer && phase_i == jadeseal_ecp_pkg::PhaseClosing)
        routine_o = jadeseal_schedule_pkg::RunInvert;
      else if (secret && position_i == TopWindow) routine_o = jadeseal_schedule_pkg::RunTable;
      else if (!present_i) advance = 1'b1;
      else if (secret) routine_o = jadeseal_schedule_pkg::RunAdd;
      else routine_o = jadeseal_schedule_pkg::RunAddAffine;
      jadeseal_schedule_pkg::RunTable: routine_o = jadeseal_schedule_pkg::RunFirst;
      jadeseal_schedule_pkg::RunFirst:
      if (blinded && base) routine_o = jadeseal_schedule_pkg::RunScatter;
      else advance = 1'b1;
      jadeseal_schedule_pkg::RunAdd, jadeseal_schedule_pkg::RunAddAffine: advance = 1'b1;

      jadeseal_schedule_pkg::RunPark: begin
        phase_o = jadeseal_ecp_pkg::PhaseK0;
        position_o = base || verifying ? TopComb : TopWindow;
        if (verifying) routine_o = jadeseal_schedule_pkg::RunUnscale;
        else routine_o = jadeseal_schedule_pkg::RunFirst;
      end
      jadeseal_schedule_pkg::RunUnscale: routine_o = jadeseal_schedule_pkg::RunFirst;
      jadeseal_schedule_pkg::RunMerge:
      if (zero_i) routine_o = jadeseal_schedule_pkg::RunCoincide;
      else routine_o = jadeseal_schedule_pkg::RunDiffer;
      jadeseal_schedule_pkg::RunCoincide: routine_o = jadeseal_schedule_pkg::RunDouble;
      jadeseal_schedule_pkg::RunDiffer: routine_o = jadeseal_schedule_pkg::RunInvert;

      jadeseal_schedule_pkg::RunInvert: routine_o = jadeseal_schedule_pkg::RunAffine;
      jadeseal_schedule_pkg::RunAffine:
      if (signing || verifying) routine_o = jadeseal_schedule_pkg::RunResidue;
      else if (Check) routine_o = jadeseal_schedule_pkg::RunSealPoint;
      else routine_o = jadeseal_schedule_pkg::RunGivePoint;
      jadeseal_schedule_pkg::RunResidue:
      if (signing) routine_o = jadeseal_schedule_pkg::RunFraction;
      else routine_o = jadeseal_schedule_pkg::RunVerdict;
      jadeseal_schedule_pkg::RunFraction:
      if (Blind) routine_o = jadeseal_schedule_pkg::RunVeil;
      else routine_o = jadeseal_schedule_pkg::RunResolve;
      jadeseal_schedule_pkg::RunVeil: routine_o = jadeseal_schedule_pkg::RunResolve;
      jadeseal_schedule_pkg::RunResolve, jadeseal_schedule_pkg::RunVerdict: conclude = 1'b1;

      jadeseal_schedule_pkg::RunSealPoint, jadeseal_schedule_pkg::RunSealPair: begin
        phase_o   = jadeseal_ecp_pkg::PhaseRepeating;
        routine_o = jadeseal_schedule_pkg::RunOnCurve;
      end
      jadeseal_schedule_pkg::RunOnCurve:
      if (signing || verifying) routine_o = jadeseal_schedule_pkg::RunResidue;
      else routine_o = jadeseal_schedule_pkg::RunGivePoint;
      default: ;
    endcase

    if (mask && blinded) begin
      routine_o = jadeseal_schedule_pkg::RunMask;
    end else if (mask || multiply) begin
      position_o = TopComb;
      if (two_products) phase_o = jadeseal_ecp_pkg::PhaseK1;
      else phase_o = jadeseal_ecp_pkg::PhaseK0;
      if (base) routine_o = jadeseal_schedule_pkg::RunFirst;
      else routine_o = jadeseal_schedule_pkg::RunValidate;
    end

    if (advance && position_i != 0) begin
      position_o = position_i - 9'd1;
      // The eight combs of a column share one doubling.
      if (base && position_i[2:0] != 0) routine_o = jadeseal_schedule_pkg::RunAddAffine;
      else routine_o = jadeseal_schedule_pkg::RunDouble;
    end else if (advance && Signer && phase_i == jadeseal_ecp_pkg::PhaseK1) begin
      phase_o   = jadeseal_ecp_pkg::PhaseParking;
      routine_o = jadeseal_schedule_pkg::RunPark;
    end else if (advance) begin
      phase_o = jadeseal_ecp_pkg::PhaseClosing;
      if (two_products) routine_o = jadeseal_schedule_pkg::RunMerge;
      else routine_o = jadeseal_schedule_pkg::RunInvert;
    end

    if (conclude && !Check) routine_o = jadeseal_schedule_pkg::RunGivePair;
    else if (conclude && repeating) routine_o = jadeseal_schedule_pkg::RunCompare;
    else if (conclude) routine_o = jadeseal_schedule_pkg::RunSealPair;
  end
endmodule
