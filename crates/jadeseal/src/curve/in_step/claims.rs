//! The sums of verification. Each has its own additions, so in one step some double while others add.

use alloc::vec::Vec;

use jadeseal_arch::field::{Single, StoredPoint, Tight};
use jadeseal_arch::words;

use crate::curve::endomorphism;
use crate::curve::lines::{Line, Step};
use crate::curve::naf::{Addition, Additions, Rows};
use crate::curve::point::{Affine, Jacobian};
use crate::curve::shape::Shape;
use crate::curve::strategy::Claim;
use crate::curve::vartime::{KEY_MULTIPLES, is_zero_vartime};

/// What is left to do for one sum.
struct Progress<'a> {
    claim: usize,
    rows: Rows<'a>,
    additions: &'a [Addition],
    doublings: usize,
}

/// The sum in each claim, or Z = 0 for one that met an equal or opposite point.
#[inline(never)]
pub fn sums_vartime<C: Shape, F: Single>(
    of_generator: &[StoredPoint],
    claims: &[&Claim],
) -> Vec<Jacobian<F>> {
    let (mut step, beta) = (Step::new(claims.len()), endomorphism::beta::<C, F>());
    let keys = claims.iter().map(|claim| Affine::from_point(claim.key.point));
    let of_keys = step.odd_multiples::<C, KEY_MULTIPLES>(keys.collect());
    let plan = |claim: &&Claim| {
        let mut additions = Additions::new();
        additions.include_split::<C>(&claim.u, 0, of_generator.len());
        additions.include_split::<C>(&claim.v, 1, KEY_MULTIPLES);
        Vec::from_iter(&mut additions)
    };
    let plans = Vec::from_iter(claims.iter().map(plan));
    let (mut sums, mut pending) = (Vec::new(), Vec::new());
    for (claim, (plan, of_key)) in plans.iter().zip(&of_keys).enumerate() {
        let (first, additions) = plan.split_first().expect("v is not 0");
        let rows = [of_generator, of_key];
        sums.push(first.addend::<C, F>(rows, &beta));
        pending.push(Progress { claim, rows, additions, doublings: first.position() });
    }

    let unknown = Jacobian { z: Tight::load(&words::ZERO), ..sums[0].to_jacobian() };
    let mut finished = alloc::vec![unknown; claims.len()];
    while !sums.is_empty() {
        let mut i = 0;
        while let (Some(sum), Some(own)) = (sums.get(i), pending.get_mut(i)) {
            let line = match own.additions.split_first() {
                Some((next, rest)) if next.position() == own.doublings => {
                    own.additions = rest;
                    let line = Line::chord(sum, &next.addend::<C, F>(own.rows, &beta));
                    (!is_zero_vartime(&line.run())).then_some(line)
                }
                _ if own.doublings > 0 => {
                    own.doublings -= 1;
                    Some(Line::tangent::<C>(sum))
                }
                _ => {
                    finished[own.claim] = sum.to_jacobian();
                    None
                }
            };
            if let Some(line) = &line {
                step.push(line);
                i += 1;
            } else {
                sums.swap_remove(i);
                pending.swap_remove(i);
            }
        }
        step.take(&mut sums);
    }
    finished
}
