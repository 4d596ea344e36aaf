// Written by tools/fieldgen; change that and run `make generate`.
//! Montgomery arithmetic modulo 0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f
//! on 9x29v limbs, with R = 2^261.
//!
//! Largest tight limbs: 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffd
//! Largest loose limbs: 0x3ffffffe, 0x3ffffffe, 0x3ffffffe, 0x3ffffffe, 0x3ffffffe, 0x5fffffff, 0x5ffffffd, 0x5ffffffd, 0x3fffffb
//!
//! `add`, `sub` and `three_halves` take tight elements and give loose ones. `mul`,
//! `square` and `tighten` take loose and give tight. `sub_both` takes and gives tight.
//! The `mul_sub` routines are like `mul`, but `c` is tight.
#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]

use crate::field::lane_limbs::LaneArithmetic;
use crate::field::vector::Vector;

impl LaneArithmetic<9> for super::moduli::Secp256k1P {
    const WIDTH: usize = 29;
    #[inline(always)]
    fn add<V: Vector>(a: &[V; 9], b: &[V; 9]) -> [V; 9] {
        [
            a[0].plus(b[0]),
            a[1].plus(b[1]),
            a[2].plus(b[2]),
            a[3].plus(b[3]),
            a[4].plus(b[4]),
            a[5].plus(b[5]),
            a[6].plus(b[6]),
            a[7].plus(b[7]),
            a[8].plus(b[8]),
        ]
    }
    #[inline(always)]
    fn sub<V: Vector>(a: &[V; 9], b: &[V; 9]) -> [V; 9] {
        let v9 = a[0].plus(V::splat(0x3ffff85e)).minus(b[0]);
        let v19 = a[1].plus(V::splat(0x3fffffee)).minus(b[1]).plus(v9.right(29));
        let v22 = a[2].plus(V::splat(0x3ffffffe)).minus(b[2]).plus(v19.right(29));
        let v25 = a[3].plus(V::splat(0x3ffffffe)).minus(b[3]).plus(v22.right(29));
        let v28 = a[4].plus(V::splat(0x3ffffffe)).minus(b[4]).plus(v25.right(29));
        [
            v9.and(V::splat(0x1fffffff)),
            v19.and(V::splat(0x1fffffff)),
            v22.and(V::splat(0x1fffffff)),
            v25.and(V::splat(0x1fffffff)),
            v28.and(V::splat(0x1fffffff)),
            a[5].plus(V::splat(0x3ffffffe)).minus(b[5]).plus(v28.right(29)),
            a[6].plus(V::splat(0x3ffffffe)).minus(b[6]),
            a[7].plus(V::splat(0x3ffffffe)).minus(b[7]),
            a[8].plus(V::splat(0x1fffffe)).minus(b[8]),
        ]
    }
    #[inline(always)]
    fn three_halves<V: Vector>(a: &[V; 9]) -> [V; 9] {
        let v0 = a[0].and(V::splat(0x1));
        let v12 = V::splat(0x0).plus_product(a[0].right(1), V::splat(0x3)).plus_product(v0, V::splat(0x1ffffe19)).plus_product(a[1], V::splat(0x30000000));
        let v21 = V::splat(0x0).plus_product(v0, V::splat(0x1ffffffb)).plus_product(a[2], V::splat(0x30000000)).plus(v12.right(29));
        let v24 = V::splat(0x0).plus_product(v0, V::splat(0x1fffffff)).plus_product(a[3], V::splat(0x30000000)).plus(v21.right(29));
        let v27 = V::splat(0x0).plus_product(v0, V::splat(0x1fffffff)).plus_product(a[4], V::splat(0x30000000)).plus(v24.right(29));
        let v30 = V::splat(0x0).plus_product(v0, V::splat(0x1fffffff)).plus_product(a[5], V::splat(0x30000000)).plus(v27.right(29));
        let v33 = V::splat(0x0).plus_product(v0, V::splat(0x1fffffff)).plus_product(a[6], V::splat(0x30000000)).plus(v30.right(29));
        let v36 = V::splat(0x0).plus_product(v0, V::splat(0x1fffffff)).plus_product(a[7], V::splat(0x30000000)).plus(v33.right(29));
        let v39 = V::splat(0x0).plus_product(v0, V::splat(0x1fffffff)).plus_product(a[8], V::splat(0x30000000)).plus(v36.right(29));
        [
            v12.and(V::splat(0x1fffffff)),
            v21.and(V::splat(0x1fffffff)),
            v24.and(V::splat(0x1fffffff)),
            v27.and(V::splat(0x1fffffff)),
            v30.and(V::splat(0x1fffffff)),
            v33.and(V::splat(0x1fffffff)),
            v36.and(V::splat(0x1fffffff)),
            v39.and(V::splat(0x1fffffff)),
            V::splat(0x0).plus_product(v0, V::splat(0x7fffff)).plus(v39.right(29)),
        ]
    }
    #[inline(always)]
    fn sub_both<V: Vector>(a: &[V; 9], b: &[V; 9], c: &[V; 9]) -> [V; 9] {
        let v26 = a[8].plus(V::splat(0x3fffffd)).minus(b[8]).minus(c[8]);
        let v51 = v26.right(24);
        let v53 = a[0].plus(V::splat(0x5ffff0bc)).minus(b[0]).minus(c[0]).plus_product(v51, V::splat(0x3d1));
        let v57 = a[1].plus(V::splat(0x5fffffdd)).minus(b[1]).minus(c[1]).plus(v51.left(3)).plus(v53.right(29));
        let v60 = a[2].plus(V::splat(0x5ffffffd)).minus(b[2]).minus(c[2]).plus(v57.right(29));
        let v63 = a[3].plus(V::splat(0x5ffffffd)).minus(b[3]).minus(c[3]).plus(v60.right(29));
        let v66 = a[4].plus(V::splat(0x5ffffffd)).minus(b[4]).minus(c[4]).plus(v63.right(29));
        let v69 = a[5].plus(V::splat(0x5ffffffd)).minus(b[5]).minus(c[5]).plus(v66.right(29));
        let v72 = a[6].plus(V::splat(0x5ffffffd)).minus(b[6]).minus(c[6]).plus(v69.right(29));
        let v75 = a[7].plus(V::splat(0x5ffffffd)).minus(b[7]).minus(c[7]).plus(v72.right(29));
        [
            v53.and(V::splat(0x1fffffff)),
            v57.and(V::splat(0x1fffffff)),
            v60.and(V::splat(0x1fffffff)),
            v63.and(V::splat(0x1fffffff)),
            v66.and(V::splat(0x1fffffff)),
            v69.and(V::splat(0x1fffffff)),
            v72.and(V::splat(0x1fffffff)),
            v75.and(V::splat(0x1fffffff)),
            v26.and(V::splat(0xffffff)).plus(v75.right(29)),
        ]
    }
    #[inline(always)]
    fn mul<V: Vector>(a: &[V; 9], b: &[V; 9]) -> [V; 9] {
        let v0 = V::splat(0x1ffffc2f).plus_product(a[0], b[0].reread()).pinned();
        let v81 = V::splat(0).plus_product(v0, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v9 = V::splat(0x1ffbb4e0).plus_product(a[0], b[1].reread()).plus_product(a[1], b[0].reread()).pinned();
        let v86 = v9.plus(v0.plus_product(v81, V::splat(0x1ffffc2f)).right(29)).plus_product(v81.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v89 = V::splat(0).plus_product(v86, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v18 = V::splat(0x1ffff6ff).plus_product(a[0], b[2].reread()).plus_product(a[1], b[1].reread()).plus_product(a[2], b[0].reread()).pinned();
        let v94 = v18.plus(v86.plus_product(v89, V::splat(0x1ffffc2f)).right(29)).plus_product(v89.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v97 = V::splat(0).plus_product(v94, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v27 = V::splat(0x1fffffff).plus_product(a[0], b[3].reread()).plus_product(a[1], b[2].reread()).plus_product(a[2], b[1].reread()).plus_product(a[3], b[0].reread()).pinned();
        let v102 = v27.plus(v94.plus_product(v97, V::splat(0x1ffffc2f)).right(29)).plus_product(v97.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v105 = V::splat(0).plus_product(v102, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v36 = V::splat(0x1fffffff).plus_product(a[0], b[4].reread()).plus_product(a[1], b[3].reread()).plus_product(a[2], b[2].reread()).plus_product(a[3], b[1].reread()).plus_product(a[4], b[0].reread()).pinned();
        let v110 = v36.plus(v102.plus_product(v105, V::splat(0x1ffffc2f)).right(29)).plus_product(v105.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v113 = V::splat(0).plus_product(v110, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v45 = V::splat(0x1fffffff).plus_product(a[0], b[5].reread()).plus_product(a[1], b[4].reread()).plus_product(a[2], b[3].reread()).plus_product(a[3], b[2].reread()).plus_product(a[4], b[1].reread()).plus_product(a[5], b[0].reread()).pinned();
        let v118 = v45.plus(v110.plus_product(v113, V::splat(0x1ffffc2f)).right(29)).plus_product(v113.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v121 = V::splat(0).plus_product(v118, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v54 = V::splat(0x1fffffff).plus_product(a[0], b[6].reread()).plus_product(a[1], b[5].reread()).plus_product(a[2], b[4].reread()).plus_product(a[3], b[3].reread()).plus_product(a[4], b[2].reread()).plus_product(a[5], b[1].reread()).plus_product(a[6], b[0].reread()).pinned();
        let v126 = v54.plus(v118.plus_product(v121, V::splat(0x1ffffc2f)).right(29)).plus_product(v121.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v129 = V::splat(0).plus_product(v126, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v63 = V::splat(0x1fffffff).plus_product(a[0], b[7].reread()).plus_product(a[1], b[6].reread()).plus_product(a[2], b[5].reread()).plus_product(a[3], b[4].reread()).plus_product(a[4], b[3].reread()).plus_product(a[5], b[2].reread()).plus_product(a[6], b[1].reread()).plus_product(a[7], b[0].reread()).pinned();
        let v134 = v63.plus(v126.plus_product(v129, V::splat(0x1ffffc2f)).right(29)).plus_product(v129.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v137 = V::splat(0).plus_product(v134, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v72 = V::splat(0xffffff).plus_product(a[0], b[8].reread()).plus_product(a[1], b[7].reread()).plus_product(a[2], b[6].reread()).plus_product(a[3], b[5].reread()).plus_product(a[4], b[4].reread()).plus_product(a[5], b[3].reread()).plus_product(a[6], b[2].reread()).plus_product(a[7], b[1].reread()).plus_product(a[8], b[0].reread()).pinned();
        let v142 = v72.plus(v81.left(24)).plus(v134.plus_product(v137, V::splat(0x1ffffc2f)).right(29)).plus_product(v137.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v145 = V::splat(0).plus_product(v142, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v73 = V::splat(0x0).plus_product(a[1], b[8].reread()).plus_product(a[2], b[7].reread()).plus_product(a[3], b[6].reread()).plus_product(a[4], b[5].reread()).plus_product(a[5], b[4].reread()).plus_product(a[6], b[3].reread()).plus_product(a[7], b[2].reread()).plus_product(a[8], b[1].reread()).pinned();
        let v150 = v73.plus(v89.left(24)).plus(v142.plus_product(v145, V::splat(0x1ffffc2f)).right(29)).plus_product(v145.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v74 = V::splat(0x0).plus_product(a[2], b[8].reread()).plus_product(a[3], b[7].reread()).plus_product(a[4], b[6].reread()).plus_product(a[5], b[5].reread()).plus_product(a[6], b[4].reread()).plus_product(a[7], b[3].reread()).plus_product(a[8], b[2].reread()).pinned();
        let v154 = v74.plus(v97.left(24)).plus(v150.right(29)).pinned();
        let v75 = V::splat(0x0).plus_product(a[3], b[8].reread()).plus_product(a[4], b[7].reread()).plus_product(a[5], b[6].reread()).plus_product(a[6], b[5].reread()).plus_product(a[7], b[4].reread()).plus_product(a[8], b[3].reread()).pinned();
        let v157 = v75.plus(v105.left(24)).plus(v154.right(29)).pinned();
        let v76 = V::splat(0x0).plus_product(a[4], b[8].reread()).plus_product(a[5], b[7].reread()).plus_product(a[6], b[6].reread()).plus_product(a[7], b[5].reread()).plus_product(a[8], b[4].reread()).pinned();
        let v160 = v76.plus(v113.left(24)).plus(v157.right(29)).pinned();
        let v77 = V::splat(0x0).plus_product(a[5], b[8].reread()).plus_product(a[6], b[7].reread()).plus_product(a[7], b[6].reread()).plus_product(a[8], b[5].reread()).pinned();
        let v163 = v77.plus(v121.left(24)).plus(v160.right(29)).pinned();
        let v78 = V::splat(0x0).plus_product(a[6], b[8].reread()).plus_product(a[7], b[7].reread()).plus_product(a[8], b[6].reread()).pinned();
        let v166 = v78.plus(v129.left(24)).plus(v163.right(29)).pinned();
        let v79 = V::splat(0x0).plus_product(a[7], b[8].reread()).plus_product(a[8], b[7].reread()).pinned();
        let v169 = v79.plus(v137.left(24)).plus(v166.right(29)).pinned();
        let v80 = V::splat(0x0).plus_product(a[8], b[8].reread()).pinned();
        let v172 = v80.plus(v145.left(24)).plus(v169.right(29)).pinned();
        [
            v150.and(V::splat(0x1fffffff)),
            v154.and(V::splat(0x1fffffff)),
            v157.and(V::splat(0x1fffffff)),
            v160.and(V::splat(0x1fffffff)),
            v163.and(V::splat(0x1fffffff)),
            v166.and(V::splat(0x1fffffff)),
            v169.and(V::splat(0x1fffffff)),
            v172.and(V::splat(0x1fffffff)),
            v172.right(29),
        ]
    }
    #[inline(always)]
    fn square<V: Vector>(a: &[V; 9]) -> [V; 9] {
        let v44 = V::splat(0x1ffffc2f).plus_product(a[0], a[0]).pinned();
        let v53 = V::splat(0).plus_product(v44, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v0 = a[0].plus(a[0]).pinned();
        let v1 = V::splat(0x1ffbb4e0).plus_product(v0, a[1]).pinned();
        let v58 = v1.plus(v44.plus_product(v53, V::splat(0x1ffffc2f)).right(29)).plus_product(v53.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v61 = V::splat(0).plus_product(v58, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v45 = V::splat(0x1ffff6ff).plus_product(v0, a[2]).plus_product(a[1], a[1]).pinned();
        let v66 = v45.plus(v58.plus_product(v61, V::splat(0x1ffffc2f)).right(29)).plus_product(v61.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v69 = V::splat(0).plus_product(v66, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v9 = a[1].plus(a[1]).pinned();
        let v10 = V::splat(0x1fffffff).plus_product(v0, a[3]).plus_product(v9, a[2]).pinned();
        let v74 = v10.plus(v66.plus_product(v69, V::splat(0x1ffffc2f)).right(29)).plus_product(v69.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v77 = V::splat(0).plus_product(v74, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v46 = V::splat(0x1fffffff).plus_product(v0, a[4]).plus_product(v9, a[3]).plus_product(a[2], a[2]).pinned();
        let v82 = v46.plus(v74.plus_product(v77, V::splat(0x1ffffc2f)).right(29)).plus_product(v77.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v85 = V::splat(0).plus_product(v82, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v17 = a[2].plus(a[2]).pinned();
        let v18 = V::splat(0x1fffffff).plus_product(v0, a[5]).plus_product(v9, a[4]).plus_product(v17, a[3]).pinned();
        let v90 = v18.plus(v82.plus_product(v85, V::splat(0x1ffffc2f)).right(29)).plus_product(v85.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v93 = V::splat(0).plus_product(v90, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v47 = V::splat(0x1fffffff).plus_product(v0, a[6]).plus_product(v9, a[5]).plus_product(v17, a[4]).plus_product(a[3], a[3]).pinned();
        let v98 = v47.plus(v90.plus_product(v93, V::splat(0x1ffffc2f)).right(29)).plus_product(v93.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v101 = V::splat(0).plus_product(v98, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v24 = a[3].plus(a[3]).pinned();
        let v25 = V::splat(0x1fffffff).plus_product(v0, a[7]).plus_product(v9, a[6]).plus_product(v17, a[5]).plus_product(v24, a[4]).pinned();
        let v106 = v25.plus(v98.plus_product(v101, V::splat(0x1ffffc2f)).right(29)).plus_product(v101.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v109 = V::splat(0).plus_product(v106, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v48 = V::splat(0xffffff).plus_product(v0, a[8]).plus_product(v9, a[7]).plus_product(v17, a[6]).plus_product(v24, a[5]).plus_product(a[4], a[4]).pinned();
        let v114 = v48.plus(v53.left(24)).plus(v106.plus_product(v109, V::splat(0x1ffffc2f)).right(29)).plus_product(v109.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v117 = V::splat(0).plus_product(v114, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v30 = a[4].plus(a[4]).pinned();
        let v31 = V::splat(0x0).plus_product(v9, a[8]).plus_product(v17, a[7]).plus_product(v24, a[6]).plus_product(v30, a[5]).pinned();
        let v122 = v31.plus(v61.left(24)).plus(v114.plus_product(v117, V::splat(0x1ffffc2f)).right(29)).plus_product(v117.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v49 = V::splat(0x0).plus_product(v17, a[8]).plus_product(v24, a[7]).plus_product(v30, a[6]).plus_product(a[5], a[5]).pinned();
        let v126 = v49.plus(v69.left(24)).plus(v122.right(29)).pinned();
        let v35 = a[5].plus(a[5]).pinned();
        let v36 = V::splat(0x0).plus_product(v24, a[8]).plus_product(v30, a[7]).plus_product(v35, a[6]).pinned();
        let v129 = v36.plus(v77.left(24)).plus(v126.right(29)).pinned();
        let v50 = V::splat(0x0).plus_product(v30, a[8]).plus_product(v35, a[7]).plus_product(a[6], a[6]).pinned();
        let v132 = v50.plus(v85.left(24)).plus(v129.right(29)).pinned();
        let v39 = a[6].plus(a[6]).pinned();
        let v40 = V::splat(0x0).plus_product(v35, a[8]).plus_product(v39, a[7]).pinned();
        let v135 = v40.plus(v93.left(24)).plus(v132.right(29)).pinned();
        let v51 = V::splat(0x0).plus_product(v39, a[8]).plus_product(a[7], a[7]).pinned();
        let v138 = v51.plus(v101.left(24)).plus(v135.right(29)).pinned();
        let v43 = V::splat(0x0).plus_product(a[7].plus(a[7]), a[8]).pinned();
        let v141 = v43.plus(v109.left(24)).plus(v138.right(29)).pinned();
        let v52 = V::splat(0x0).plus_product(a[8], a[8]).pinned();
        let v144 = v52.plus(v117.left(24)).plus(v141.right(29)).pinned();
        [
            v122.and(V::splat(0x1fffffff)),
            v126.and(V::splat(0x1fffffff)),
            v129.and(V::splat(0x1fffffff)),
            v132.and(V::splat(0x1fffffff)),
            v135.and(V::splat(0x1fffffff)),
            v138.and(V::splat(0x1fffffff)),
            v141.and(V::splat(0x1fffffff)),
            v144.and(V::splat(0x1fffffff)),
            v144.right(29),
        ]
    }
    #[inline(always)]
    fn tighten<V: Vector>(a: &[V; 9]) -> [V; 9] {
        let v24 = a[8].right(24);
        let v26 = a[0].plus_product(v24, V::splat(0x3d1));
        let v30 = a[1].plus(v24.left(3)).plus(v26.right(29));
        let v33 = a[2].plus(v30.right(29));
        let v36 = a[3].plus(v33.right(29));
        let v39 = a[4].plus(v36.right(29));
        let v42 = a[5].plus(v39.right(29));
        let v45 = a[6].plus(v42.right(29));
        let v48 = a[7].plus(v45.right(29));
        [
            v26.and(V::splat(0x1fffffff)),
            v30.and(V::splat(0x1fffffff)),
            v33.and(V::splat(0x1fffffff)),
            v36.and(V::splat(0x1fffffff)),
            v39.and(V::splat(0x1fffffff)),
            v42.and(V::splat(0x1fffffff)),
            v45.and(V::splat(0x1fffffff)),
            v48.and(V::splat(0x1fffffff)),
            a[8].and(V::splat(0xffffff)).plus(v48.right(29)),
        ]
    }
    #[inline(always)]
    fn mul_sub_mul<V: Vector>(a: &[V; 9], b: &[V; 9], c: &[V; 9], d: &[V; 9]) -> [V; 9] {
        let v81 = V::splat(0x7ffffffbfb961af).minus(V::splat(0x0).plus_product(c[0], d[0].reread())).pinned();
        let v82 = V::splat(0xfffffff3ffa2ca3).minus(V::splat(0x0).plus_product(c[0], d[1].reread()).plus_product(c[1], d[0].reread())).pinned();
        let v83 = V::splat(0x17fffffebffff504).minus(V::splat(0x0).plus_product(c[0], d[2].reread()).plus_product(c[1], d[1].reread()).plus_product(c[2], d[0].reread())).pinned();
        let v84 = V::splat(0x1ffffffe40000006).minus(V::splat(0x0).plus_product(c[0], d[3].reread()).plus_product(c[1], d[2].reread()).plus_product(c[2], d[1].reread()).plus_product(c[3], d[0].reread())).pinned();
        let v85 = V::splat(0x27fffffda000f448).minus(V::splat(0x0).plus_product(c[0], d[4].reread()).plus_product(c[1], d[3].reread()).plus_product(c[2], d[2].reread()).plus_product(c[3], d[1].reread()).plus_product(c[4], d[0].reread())).pinned();
        let v86 = V::splat(0x33fffffd3ffffa69).minus(V::splat(0x0).plus_product(c[0], d[5].reread()).plus_product(c[1], d[4].reread()).plus_product(c[2], d[3].reread()).plus_product(c[3], d[2].reread()).plus_product(c[4], d[1].reread()).plus_product(c[5], d[0].reread())).pinned();
        let v87 = V::splat(0x3ffffffc7ffffffc).minus(V::splat(0x0).plus_product(c[0], d[6].reread()).plus_product(c[1], d[5].reread()).plus_product(c[2], d[4].reread()).plus_product(c[3], d[3].reread()).plus_product(c[4], d[2].reread()).plus_product(c[5], d[1].reread()).plus_product(c[6], d[0].reread())).pinned();
        let v88 = V::splat(0x4bfffffbbffd9d6f).minus(V::splat(0x0).plus_product(c[0], d[7].reread()).plus_product(c[1], d[6].reread()).plus_product(c[2], d[5].reread()).plus_product(c[3], d[4].reread()).plus_product(c[4], d[3].reread()).plus_product(c[5], d[2].reread()).plus_product(c[6], d[1].reread()).plus_product(c[7], d[0].reread())).pinned();
        let v89 = V::splat(0x44fffffa990028de).minus(V::splat(0x0).plus_product(c[0], d[8].reread()).plus_product(c[1], d[7].reread()).plus_product(c[2], d[6].reread()).plus_product(c[3], d[5].reread()).plus_product(c[4], d[4].reread()).plus_product(c[5], d[3].reread()).plus_product(c[6], d[2].reread()).plus_product(c[7], d[1].reread()).plus_product(c[8], d[0].reread())).pinned();
        let v90 = V::splat(0x3cfffffb18000018).minus(V::splat(0x0).plus_product(c[1], d[8].reread()).plus_product(c[2], d[7].reread()).plus_product(c[3], d[6].reread()).plus_product(c[4], d[5].reread()).plus_product(c[5], d[4].reread()).plus_product(c[6], d[3].reread()).plus_product(c[7], d[2].reread()).plus_product(c[8], d[1].reread())).pinned();
        let v91 = V::splat(0x34fffffb98000016).minus(V::splat(0x0).plus_product(c[2], d[8].reread()).plus_product(c[3], d[7].reread()).plus_product(c[4], d[6].reread()).plus_product(c[5], d[5].reread()).plus_product(c[6], d[4].reread()).plus_product(c[7], d[3].reread()).plus_product(c[8], d[2].reread())).pinned();
        let v92 = V::splat(0x2cfffffc18000014).minus(V::splat(0x0).plus_product(c[3], d[8].reread()).plus_product(c[4], d[7].reread()).plus_product(c[5], d[6].reread()).plus_product(c[6], d[5].reread()).plus_product(c[7], d[4].reread()).plus_product(c[8], d[3].reread())).pinned();
        let v93 = V::splat(0x24fffffc98000012).minus(V::splat(0x0).plus_product(c[4], d[8].reread()).plus_product(c[5], d[7].reread()).plus_product(c[6], d[6].reread()).plus_product(c[7], d[5].reread()).plus_product(c[8], d[4].reread())).pinned();
        let v94 = V::splat(0x193ffffcba00000e).minus(V::splat(0x0).plus_product(c[5], d[8].reread()).plus_product(c[6], d[7].reread()).plus_product(c[7], d[6].reread()).plus_product(c[8], d[5].reread())).pinned();
        let v95 = V::splat(0xd3ffffd76000011).minus(V::splat(0x0).plus_product(c[6], d[8].reread()).plus_product(c[7], d[7].reread()).plus_product(c[8], d[6].reread())).pinned();
        let v96 = V::splat(0x13ffffe3600000e).minus(V::splat(0x0).plus_product(c[7], d[8].reread()).plus_product(c[8], d[7].reread())).pinned();
        let v97 = V::splat(0x7ffffea000010).minus(V::splat(0x0).plus_product(c[8], d[8].reread())).pinned();
        let v98 = v81.plus_product(a[0], b[0].reread()).pinned();
        let v179 = V::splat(0).plus_product(v98, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v107 = v82.plus_product(a[0], b[1].reread()).plus_product(a[1], b[0].reread()).pinned();
        let v184 = v107.plus(v98.plus_product(v179, V::splat(0x1ffffc2f)).right(29)).plus_product(v179.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v187 = V::splat(0).plus_product(v184, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v116 = v83.plus_product(a[0], b[2].reread()).plus_product(a[1], b[1].reread()).plus_product(a[2], b[0].reread()).pinned();
        let v192 = v116.plus(v184.plus_product(v187, V::splat(0x1ffffc2f)).right(29)).plus_product(v187.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v195 = V::splat(0).plus_product(v192, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v125 = v84.plus_product(a[0], b[3].reread()).plus_product(a[1], b[2].reread()).plus_product(a[2], b[1].reread()).plus_product(a[3], b[0].reread()).pinned();
        let v200 = v125.plus(v192.plus_product(v195, V::splat(0x1ffffc2f)).right(29)).plus_product(v195.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v203 = V::splat(0).plus_product(v200, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v134 = v85.plus_product(a[0], b[4].reread()).plus_product(a[1], b[3].reread()).plus_product(a[2], b[2].reread()).plus_product(a[3], b[1].reread()).plus_product(a[4], b[0].reread()).pinned();
        let v208 = v134.plus(v200.plus_product(v203, V::splat(0x1ffffc2f)).right(29)).plus_product(v203.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v211 = V::splat(0).plus_product(v208, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v143 = v86.plus_product(a[0], b[5].reread()).plus_product(a[1], b[4].reread()).plus_product(a[2], b[3].reread()).plus_product(a[3], b[2].reread()).plus_product(a[4], b[1].reread()).plus_product(a[5], b[0].reread()).pinned();
        let v216 = v143.plus(v208.plus_product(v211, V::splat(0x1ffffc2f)).right(29)).plus_product(v211.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v219 = V::splat(0).plus_product(v216, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v152 = v87.plus_product(a[0], b[6].reread()).plus_product(a[1], b[5].reread()).plus_product(a[2], b[4].reread()).plus_product(a[3], b[3].reread()).plus_product(a[4], b[2].reread()).plus_product(a[5], b[1].reread()).plus_product(a[6], b[0].reread()).pinned();
        let v224 = v152.plus(v216.plus_product(v219, V::splat(0x1ffffc2f)).right(29)).plus_product(v219.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v227 = V::splat(0).plus_product(v224, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v161 = v88.plus_product(a[0], b[7].reread()).plus_product(a[1], b[6].reread()).plus_product(a[2], b[5].reread()).plus_product(a[3], b[4].reread()).plus_product(a[4], b[3].reread()).plus_product(a[5], b[2].reread()).plus_product(a[6], b[1].reread()).plus_product(a[7], b[0].reread()).pinned();
        let v232 = v161.plus(v224.plus_product(v227, V::splat(0x1ffffc2f)).right(29)).plus_product(v227.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v235 = V::splat(0).plus_product(v232, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v170 = v89.plus_product(a[0], b[8].reread()).plus_product(a[1], b[7].reread()).plus_product(a[2], b[6].reread()).plus_product(a[3], b[5].reread()).plus_product(a[4], b[4].reread()).plus_product(a[5], b[3].reread()).plus_product(a[6], b[2].reread()).plus_product(a[7], b[1].reread()).plus_product(a[8], b[0].reread()).pinned();
        let v240 = v170.plus(v179.left(24)).plus(v232.plus_product(v235, V::splat(0x1ffffc2f)).right(29)).plus_product(v235.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v243 = V::splat(0).plus_product(v240, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v171 = v90.plus_product(a[1], b[8].reread()).plus_product(a[2], b[7].reread()).plus_product(a[3], b[6].reread()).plus_product(a[4], b[5].reread()).plus_product(a[5], b[4].reread()).plus_product(a[6], b[3].reread()).plus_product(a[7], b[2].reread()).plus_product(a[8], b[1].reread()).pinned();
        let v248 = v171.plus(v187.left(24)).plus(v240.plus_product(v243, V::splat(0x1ffffc2f)).right(29)).plus_product(v243.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v172 = v91.plus_product(a[2], b[8].reread()).plus_product(a[3], b[7].reread()).plus_product(a[4], b[6].reread()).plus_product(a[5], b[5].reread()).plus_product(a[6], b[4].reread()).plus_product(a[7], b[3].reread()).plus_product(a[8], b[2].reread()).pinned();
        let v252 = v172.plus(v195.left(24)).plus(v248.right(29)).pinned();
        let v173 = v92.plus_product(a[3], b[8].reread()).plus_product(a[4], b[7].reread()).plus_product(a[5], b[6].reread()).plus_product(a[6], b[5].reread()).plus_product(a[7], b[4].reread()).plus_product(a[8], b[3].reread()).pinned();
        let v255 = v173.plus(v203.left(24)).plus(v252.right(29)).pinned();
        let v174 = v93.plus_product(a[4], b[8].reread()).plus_product(a[5], b[7].reread()).plus_product(a[6], b[6].reread()).plus_product(a[7], b[5].reread()).plus_product(a[8], b[4].reread()).pinned();
        let v258 = v174.plus(v211.left(24)).plus(v255.right(29)).pinned();
        let v175 = v94.plus_product(a[5], b[8].reread()).plus_product(a[6], b[7].reread()).plus_product(a[7], b[6].reread()).plus_product(a[8], b[5].reread()).pinned();
        let v261 = v175.plus(v219.left(24)).plus(v258.right(29)).pinned();
        let v176 = v95.plus_product(a[6], b[8].reread()).plus_product(a[7], b[7].reread()).plus_product(a[8], b[6].reread()).pinned();
        let v264 = v176.plus(v227.left(24)).plus(v261.right(29)).pinned();
        let v177 = v96.plus_product(a[7], b[8].reread()).plus_product(a[8], b[7].reread()).pinned();
        let v267 = v177.plus(v235.left(24)).plus(v264.right(29)).pinned();
        let v178 = v97.plus_product(a[8], b[8].reread()).pinned();
        let v270 = v178.plus(v243.left(24)).plus(v267.right(29)).pinned();
        [
            v248.and(V::splat(0x1fffffff)),
            v252.and(V::splat(0x1fffffff)),
            v255.and(V::splat(0x1fffffff)),
            v258.and(V::splat(0x1fffffff)),
            v261.and(V::splat(0x1fffffff)),
            v264.and(V::splat(0x1fffffff)),
            v267.and(V::splat(0x1fffffff)),
            v270.and(V::splat(0x1fffffff)),
            v270.right(29),
        ]
    }
    #[inline(always)]
    fn mul_sub_square<V: Vector>(a: &[V; 9], b: &[V; 9], c: &[V; 9]) -> [V; 9] {
        let v53 = V::splat(0x3ffffffffe450ef).minus(V::splat(0x0).plus_product(c[0], c[0])).pinned();
        let v0 = c[0].plus(c[0]).pinned();
        let v54 = V::splat(0x7ffffffbffb00c1).minus(V::splat(0x0).plus_product(v0, c[1])).pinned();
        let v55 = V::splat(0xbffffff7ffff601).minus(V::splat(0x0).plus_product(v0, c[2]).plus_product(c[1], c[1])).pinned();
        let v9 = c[1].plus(c[1]).pinned();
        let v56 = V::splat(0xfffffff40000002).minus(V::splat(0x0).plus_product(v0, c[3]).plus_product(v9, c[2])).pinned();
        let v57 = V::splat(0x13ffffff00000003).minus(V::splat(0x0).plus_product(v0, c[4]).plus_product(v9, c[3]).plus_product(c[2], c[2])).pinned();
        let v17 = c[2].plus(c[2]).pinned();
        let v58 = V::splat(0x17fffffec0000004).minus(V::splat(0x0).plus_product(v0, c[5]).plus_product(v9, c[4]).plus_product(v17, c[3])).pinned();
        let v59 = V::splat(0x1bfffffe80000005).minus(V::splat(0x0).plus_product(v0, c[6]).plus_product(v9, c[5]).plus_product(v17, c[4]).plus_product(c[3], c[3])).pinned();
        let v24 = c[3].plus(c[3]).pinned();
        let v60 = V::splat(0x1ffffffe3ffd9d66).minus(V::splat(0x0).plus_product(v0, c[7]).plus_product(v9, c[6]).plus_product(v17, c[5]).plus_product(v24, c[4])).pinned();
        let v61 = V::splat(0x1c7ffffd7d00198f).minus(V::splat(0x0).plus_product(v0, c[8]).plus_product(v9, c[7]).plus_product(v17, c[6]).plus_product(v24, c[5]).plus_product(c[4], c[4])).pinned();
        let v30 = c[4].plus(c[4]).pinned();
        let v62 = V::splat(0x187ffffdbc00000c).minus(V::splat(0x0).plus_product(v9, c[8]).plus_product(v17, c[7]).plus_product(v24, c[6]).plus_product(v30, c[5])).pinned();
        let v63 = V::splat(0x147ffffdfc00000b).minus(V::splat(0x0).plus_product(v17, c[8]).plus_product(v24, c[7]).plus_product(v30, c[6]).plus_product(c[5], c[5])).pinned();
        let v35 = c[5].plus(c[5]).pinned();
        let v64 = V::splat(0x107ffffe3c00000a).minus(V::splat(0x0).plus_product(v24, c[8]).plus_product(v30, c[7]).plus_product(v35, c[6])).pinned();
        let v65 = V::splat(0xc7ffffe7c000009).minus(V::splat(0x0).plus_product(v30, c[8]).plus_product(v35, c[7]).plus_product(c[6], c[6])).pinned();
        let v39 = c[6].plus(c[6]).pinned();
        let v66 = V::splat(0x87ffffebc000008).minus(V::splat(0x0).plus_product(v35, c[8]).plus_product(v39, c[7])).pinned();
        let v67 = V::splat(0x47ffffefc000007).minus(V::splat(0x0).plus_product(v39, c[8]).plus_product(c[7], c[7])).pinned();
        let v68 = V::splat(0x7fffff3c000006).minus(V::splat(0x0).plus_product(c[7].plus(c[7]), c[8])).pinned();
        let v69 = V::splat(0x3fffff400000a).minus(V::splat(0x0).plus_product(c[8], c[8])).pinned();
        let v70 = v53.plus_product(a[0], b[0].reread()).pinned();
        let v151 = V::splat(0).plus_product(v70, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v79 = v54.plus_product(a[0], b[1].reread()).plus_product(a[1], b[0].reread()).pinned();
        let v156 = v79.plus(v70.plus_product(v151, V::splat(0x1ffffc2f)).right(29)).plus_product(v151.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v159 = V::splat(0).plus_product(v156, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v88 = v55.plus_product(a[0], b[2].reread()).plus_product(a[1], b[1].reread()).plus_product(a[2], b[0].reread()).pinned();
        let v164 = v88.plus(v156.plus_product(v159, V::splat(0x1ffffc2f)).right(29)).plus_product(v159.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v167 = V::splat(0).plus_product(v164, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v97 = v56.plus_product(a[0], b[3].reread()).plus_product(a[1], b[2].reread()).plus_product(a[2], b[1].reread()).plus_product(a[3], b[0].reread()).pinned();
        let v172 = v97.plus(v164.plus_product(v167, V::splat(0x1ffffc2f)).right(29)).plus_product(v167.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v175 = V::splat(0).plus_product(v172, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v106 = v57.plus_product(a[0], b[4].reread()).plus_product(a[1], b[3].reread()).plus_product(a[2], b[2].reread()).plus_product(a[3], b[1].reread()).plus_product(a[4], b[0].reread()).pinned();
        let v180 = v106.plus(v172.plus_product(v175, V::splat(0x1ffffc2f)).right(29)).plus_product(v175.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v183 = V::splat(0).plus_product(v180, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v115 = v58.plus_product(a[0], b[5].reread()).plus_product(a[1], b[4].reread()).plus_product(a[2], b[3].reread()).plus_product(a[3], b[2].reread()).plus_product(a[4], b[1].reread()).plus_product(a[5], b[0].reread()).pinned();
        let v188 = v115.plus(v180.plus_product(v183, V::splat(0x1ffffc2f)).right(29)).plus_product(v183.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v191 = V::splat(0).plus_product(v188, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v124 = v59.plus_product(a[0], b[6].reread()).plus_product(a[1], b[5].reread()).plus_product(a[2], b[4].reread()).plus_product(a[3], b[3].reread()).plus_product(a[4], b[2].reread()).plus_product(a[5], b[1].reread()).plus_product(a[6], b[0].reread()).pinned();
        let v196 = v124.plus(v188.plus_product(v191, V::splat(0x1ffffc2f)).right(29)).plus_product(v191.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v199 = V::splat(0).plus_product(v196, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v133 = v60.plus_product(a[0], b[7].reread()).plus_product(a[1], b[6].reread()).plus_product(a[2], b[5].reread()).plus_product(a[3], b[4].reread()).plus_product(a[4], b[3].reread()).plus_product(a[5], b[2].reread()).plus_product(a[6], b[1].reread()).plus_product(a[7], b[0].reread()).pinned();
        let v204 = v133.plus(v196.plus_product(v199, V::splat(0x1ffffc2f)).right(29)).plus_product(v199.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v207 = V::splat(0).plus_product(v204, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v142 = v61.plus_product(a[0], b[8].reread()).plus_product(a[1], b[7].reread()).plus_product(a[2], b[6].reread()).plus_product(a[3], b[5].reread()).plus_product(a[4], b[4].reread()).plus_product(a[5], b[3].reread()).plus_product(a[6], b[2].reread()).plus_product(a[7], b[1].reread()).plus_product(a[8], b[0].reread()).pinned();
        let v212 = v142.plus(v151.left(24)).plus(v204.plus_product(v207, V::splat(0x1ffffc2f)).right(29)).plus_product(v207.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v215 = V::splat(0).plus_product(v212, V::splat(0x12253531)).and(V::splat(0x1fffffff)).pinned();
        let v143 = v62.plus_product(a[1], b[8].reread()).plus_product(a[2], b[7].reread()).plus_product(a[3], b[6].reread()).plus_product(a[4], b[5].reread()).plus_product(a[5], b[4].reread()).plus_product(a[6], b[3].reread()).plus_product(a[7], b[2].reread()).plus_product(a[8], b[1].reread()).pinned();
        let v220 = v143.plus(v159.left(24)).plus(v212.plus_product(v215, V::splat(0x1ffffc2f)).right(29)).plus_product(v215.xor(V::splat(0x1fffffff)), V::splat(0x9)).pinned();
        let v144 = v63.plus_product(a[2], b[8].reread()).plus_product(a[3], b[7].reread()).plus_product(a[4], b[6].reread()).plus_product(a[5], b[5].reread()).plus_product(a[6], b[4].reread()).plus_product(a[7], b[3].reread()).plus_product(a[8], b[2].reread()).pinned();
        let v224 = v144.plus(v167.left(24)).plus(v220.right(29)).pinned();
        let v145 = v64.plus_product(a[3], b[8].reread()).plus_product(a[4], b[7].reread()).plus_product(a[5], b[6].reread()).plus_product(a[6], b[5].reread()).plus_product(a[7], b[4].reread()).plus_product(a[8], b[3].reread()).pinned();
        let v227 = v145.plus(v175.left(24)).plus(v224.right(29)).pinned();
        let v146 = v65.plus_product(a[4], b[8].reread()).plus_product(a[5], b[7].reread()).plus_product(a[6], b[6].reread()).plus_product(a[7], b[5].reread()).plus_product(a[8], b[4].reread()).pinned();
        let v230 = v146.plus(v183.left(24)).plus(v227.right(29)).pinned();
        let v147 = v66.plus_product(a[5], b[8].reread()).plus_product(a[6], b[7].reread()).plus_product(a[7], b[6].reread()).plus_product(a[8], b[5].reread()).pinned();
        let v233 = v147.plus(v191.left(24)).plus(v230.right(29)).pinned();
        let v148 = v67.plus_product(a[6], b[8].reread()).plus_product(a[7], b[7].reread()).plus_product(a[8], b[6].reread()).pinned();
        let v236 = v148.plus(v199.left(24)).plus(v233.right(29)).pinned();
        let v149 = v68.plus_product(a[7], b[8].reread()).plus_product(a[8], b[7].reread()).pinned();
        let v239 = v149.plus(v207.left(24)).plus(v236.right(29)).pinned();
        let v150 = v69.plus_product(a[8], b[8].reread()).pinned();
        let v242 = v150.plus(v215.left(24)).plus(v239.right(29)).pinned();
        [
            v220.and(V::splat(0x1fffffff)),
            v224.and(V::splat(0x1fffffff)),
            v227.and(V::splat(0x1fffffff)),
            v230.and(V::splat(0x1fffffff)),
            v233.and(V::splat(0x1fffffff)),
            v236.and(V::splat(0x1fffffff)),
            v239.and(V::splat(0x1fffffff)),
            v242.and(V::splat(0x1fffffff)),
            v242.right(29),
        ]
    }
}
