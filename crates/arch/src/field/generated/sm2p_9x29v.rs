// Written by tools/fieldgen; change that and run `make generate`.
//! Montgomery arithmetic modulo 0xfffffffeffffffffffffffffffffffffffffffff00000000ffffffffffffffff
//! on 9x29v limbs, with R = 2^261.
//!
//! Largest tight limbs: 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffd
//! Largest loose limbs: 0x3ffffffe, 0x3ffffffe, 0x3ffffffe, 0x3ffffffe, 0x3ffffffe, 0x5fffffff, 0x5ffffffd, 0x5fbffffd, 0x3fffffb
//!
//! `add`, `sub` and `three_halves` take tight elements and give loose ones. `mul`,
//! `square` and `tighten` take loose and give tight. `sub_both` takes and gives tight.
//! The `mul_sub` routines are like `mul`, but `c` is tight.
#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]

use crate::field::lane_limbs::LaneArithmetic;
use crate::field::vector::Vector;

impl LaneArithmetic<9> for super::moduli::Sm2P {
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
        let v9 = a[0].plus(V::splat(0x3ffffffe)).minus(b[0]);
        let v19 = a[1].plus(V::splat(0x3ffffffe)).minus(b[1]).plus(v9.right(29));
        let v22 = a[2].plus(V::splat(0x2000007e)).minus(b[2]).plus(v19.right(29));
        let v25 = a[3].plus(V::splat(0x3ffffbff)).minus(b[3]).plus(v22.right(29));
        let v28 = a[4].plus(V::splat(0x3ffffffe)).minus(b[4]).plus(v25.right(29));
        [
            v9.and(V::splat(0x1fffffff)),
            v19.and(V::splat(0x1fffffff)),
            v22.and(V::splat(0x1fffffff)),
            v25.and(V::splat(0x1fffffff)),
            v28.and(V::splat(0x1fffffff)),
            a[5].plus(V::splat(0x3ffffffe)).minus(b[5]).plus(v28.right(29)),
            a[6].plus(V::splat(0x3ffffffe)).minus(b[6]),
            a[7].plus(V::splat(0x3fbffffe)).minus(b[7]),
            a[8].plus(V::splat(0x1fffffe)).minus(b[8]),
        ]
    }
    #[inline(always)]
    fn three_halves<V: Vector>(a: &[V; 9]) -> [V; 9] {
        let v0 = a[0].and(V::splat(0x1));
        let v11 = V::splat(0x0).plus_product(a[0].right(1), V::splat(0x3)).plus(v0).plus_product(a[1], V::splat(0x30000000));
        let v20 = V::splat(0x0).plus_product(a[2], V::splat(0x30000000)).plus(v11.right(29));
        let v23 = v0.left(5).plus_product(a[3], V::splat(0x30000000)).plus(v20.right(29));
        let v26 = V::splat(0x0).plus_product(v0, V::splat(0x1fffff00)).plus_product(a[4], V::splat(0x30000000)).plus(v23.right(29));
        let v29 = V::splat(0x0).plus_product(v0, V::splat(0x1fffffff)).plus_product(a[5], V::splat(0x30000000)).plus(v26.right(29));
        let v32 = V::splat(0x0).plus_product(v0, V::splat(0x1fffffff)).plus_product(a[6], V::splat(0x30000000)).plus(v29.right(29));
        let v35 = V::splat(0x0).plus_product(v0, V::splat(0x1fffffff)).plus_product(a[7], V::splat(0x30000000)).plus(v32.right(29));
        let v38 = V::splat(0x0).plus_product(v0, V::splat(0x1fefffff)).plus_product(a[8], V::splat(0x30000000)).plus(v35.right(29));
        [
            v11.and(V::splat(0x1fffffff)),
            v20.and(V::splat(0x1fffffff)),
            v23.and(V::splat(0x1fffffff)),
            v26.and(V::splat(0x1fffffff)),
            v29.and(V::splat(0x1fffffff)),
            v32.and(V::splat(0x1fffffff)),
            v35.and(V::splat(0x1fffffff)),
            v38.and(V::splat(0x1fffffff)),
            V::splat(0x0).plus_product(v0, V::splat(0x7fffff)).plus(v38.right(29)),
        ]
    }
    #[inline(always)]
    fn sub_both<V: Vector>(a: &[V; 9], b: &[V; 9], c: &[V; 9]) -> [V; 9] {
        let v26 = a[8].plus(V::splat(0x3fffffd)).minus(b[8]).minus(c[8]);
        let v51 = v26.right(24);
        let v53 = a[0].plus(V::splat(0x5ffffffc)).minus(b[0]).minus(c[0]).plus(v51);
        let v59 = a[1].plus(V::splat(0x5ffffffd)).minus(b[1]).minus(c[1]).plus(v53.right(29));
        let v62 = a[2].plus(V::splat(0x400000fd)).minus(b[2]).minus(c[2]).plus_product(v51, V::splat(0x1fffffc0)).plus(v59.right(29));
        let v65 = a[3].plus(V::splat(0x5ffff7fe)).minus(b[3]).minus(c[3]).plus_product(v51, V::splat(0x1ff)).plus(v62.right(29));
        let v68 = a[4].plus(V::splat(0x5ffffffd)).minus(b[4]).minus(c[4]).plus(v65.right(29));
        let v71 = a[5].plus(V::splat(0x5ffffffd)).minus(b[5]).minus(c[5]).plus(v68.right(29));
        let v74 = a[6].plus(V::splat(0x5ffffffd)).minus(b[6]).minus(c[6]).plus(v71.right(29));
        let v77 = a[7].plus(V::splat(0x5f7ffffd)).minus(b[7]).minus(c[7]).plus(v51.left(21)).plus(v74.right(29));
        [
            v53.and(V::splat(0x1fffffff)),
            v59.and(V::splat(0x1fffffff)),
            v62.and(V::splat(0x1fffffff)),
            v65.and(V::splat(0x1fffffff)),
            v68.and(V::splat(0x1fffffff)),
            v71.and(V::splat(0x1fffffff)),
            v74.and(V::splat(0x1fffffff)),
            v77.and(V::splat(0x1fffffff)),
            v26.and(V::splat(0xffffff)).plus(v77.right(29)),
        ]
    }
    #[inline(always)]
    fn mul<V: Vector>(a: &[V; 9], b: &[V; 9]) -> [V; 9] {
        let v0 = V::splat(0x803fff6d9e).plus_product(a[0], b[0].reread()).pinned();
        let v9 = V::splat(0x803fff68fa).plus_product(a[0], b[1].reread()).plus_product(a[1], b[0].reread()).pinned();
        let v83 = v9.plus(v0.right(29)).pinned();
        let v18 = V::splat(0x802023fc1e).plus_product(a[0], b[2].reread()).plus_product(a[1], b[1].reread()).plus_product(a[2], b[0].reread()).pinned();
        let v81 = v0.and(V::splat(0x1fffffff)).pinned();
        let v84 = v81.xor(V::splat(0x1fffffff)).pinned();
        let v92 = v18.minus(v84.left(6)).plus(v83.right(29)).pinned();
        let v27 = V::splat(0x803eff38ff).plus_product(a[0], b[3].reread()).plus_product(a[1], b[2].reread()).plus_product(a[2], b[1].reread()).plus_product(a[3], b[0].reread()).pinned();
        let v90 = v83.and(V::splat(0x1fffffff)).pinned();
        let v94 = v81.left(3).plus(v90.xor(V::splat(0x1fffffff))).pinned();
        let v102 = v27.minus(v94.left(6)).plus(v92.right(29)).pinned();
        let v36 = V::splat(0x803efdfbfe).plus_product(a[0], b[4].reread()).plus_product(a[1], b[3].reread()).plus_product(a[2], b[2].reread()).plus_product(a[3], b[1].reread()).plus_product(a[4], b[0].reread()).pinned();
        let v100 = v92.and(V::splat(0x1fffffff)).pinned();
        let v104 = v90.left(3).plus(v100.xor(V::splat(0x1fffffff))).pinned();
        let v112 = v36.minus(v104.left(6)).plus(v102.right(29)).pinned();
        let v45 = V::splat(0x803eefbbfe).plus_product(a[0], b[5].reread()).plus_product(a[1], b[4].reread()).plus_product(a[2], b[3].reread()).plus_product(a[3], b[2].reread()).plus_product(a[4], b[1].reread()).plus_product(a[5], b[0].reread()).pinned();
        let v110 = v102.and(V::splat(0x1fffffff)).pinned();
        let v114 = v100.left(3).plus(v110.xor(V::splat(0x1fffffff))).pinned();
        let v122 = v45.minus(v114.left(6)).plus(v112.right(29)).pinned();
        let v54 = V::splat(0x803e7ffbfe).plus_product(a[0], b[6].reread()).plus_product(a[1], b[5].reread()).plus_product(a[2], b[4].reread()).plus_product(a[3], b[3].reread()).plus_product(a[4], b[2].reread()).plus_product(a[5], b[1].reread()).plus_product(a[6], b[0].reread()).pinned();
        let v120 = v112.and(V::splat(0x1fffffff)).pinned();
        let v124 = v110.left(3).plus(v120.xor(V::splat(0x1fffffff))).pinned();
        let v132 = v54.minus(v124.left(6)).plus(v122.right(29)).pinned();
        let v63 = V::splat(0x802fdffbfe).plus_product(a[0], b[7].reread()).plus_product(a[1], b[6].reread()).plus_product(a[2], b[5].reread()).plus_product(a[3], b[4].reread()).plus_product(a[4], b[3].reread()).plus_product(a[5], b[2].reread()).plus_product(a[6], b[1].reread()).plus_product(a[7], b[0].reread()).pinned();
        let v130 = v122.and(V::splat(0x1fffffff)).pinned();
        let v134 = v120.left(3).plus(v130.xor(V::splat(0x1fffffff))).pinned();
        let v142 = v63.plus(v84.left(21)).minus(v134.left(6)).plus(v132.right(29)).pinned();
        let v72 = V::splat(0x80017ffb6c).plus_product(a[0], b[8].reread()).plus_product(a[1], b[7].reread()).plus_product(a[2], b[6].reread()).plus_product(a[3], b[5].reread()).plus_product(a[4], b[4].reread()).plus_product(a[5], b[3].reread()).plus_product(a[6], b[2].reread()).plus_product(a[7], b[1].reread()).plus_product(a[8], b[0].reread()).pinned();
        let v140 = v132.and(V::splat(0x1fffffff)).pinned();
        let v144 = v130.left(3).plus(v140.xor(V::splat(0x1fffffff))).pinned();
        let v152 = v72.plus(v94.left(21)).minus(v144.left(6)).plus(v142.right(29)).pinned();
        let v73 = V::splat(0x8000000000).plus_product(a[1], b[8].reread()).plus_product(a[2], b[7].reread()).plus_product(a[3], b[6].reread()).plus_product(a[4], b[5].reread()).plus_product(a[5], b[4].reread()).plus_product(a[6], b[3].reread()).plus_product(a[7], b[2].reread()).plus_product(a[8], b[1].reread()).pinned();
        let v150 = v142.and(V::splat(0x1fffffff)).pinned();
        let v154 = v140.left(3).plus(v150.xor(V::splat(0x1fffffff))).pinned();
        let v162 = v73.plus(v104.left(21)).minus(v154.left(6)).plus(v152.right(29)).pinned();
        let v74 = V::splat(0x8000000000).plus_product(a[2], b[8].reread()).plus_product(a[3], b[7].reread()).plus_product(a[4], b[6].reread()).plus_product(a[5], b[5].reread()).plus_product(a[6], b[4].reread()).plus_product(a[7], b[3].reread()).plus_product(a[8], b[2].reread()).pinned();
        let v160 = v152.and(V::splat(0x1fffffff)).pinned();
        let v164 = v150.left(3).plus(v160.xor(V::splat(0x1fffffff))).pinned();
        let v175 = v74.plus(v114.left(21)).minus(v164.left(6)).plus(v162.right(29)).pinned();
        let v75 = V::splat(0x8000000001).plus_product(a[3], b[8].reread()).plus_product(a[4], b[7].reread()).plus_product(a[5], b[6].reread()).plus_product(a[6], b[5].reread()).plus_product(a[7], b[4].reread()).plus_product(a[8], b[3].reread()).pinned();
        let v169 = v160.left(3).pinned();
        let v178 = v75.plus(v124.left(21)).minus(v169.left(6)).plus(v175.right(29)).pinned();
        let v76 = V::splat(0x0).plus_product(a[4], b[8].reread()).plus_product(a[5], b[7].reread()).plus_product(a[6], b[6].reread()).plus_product(a[7], b[5].reread()).plus_product(a[8], b[4].reread()).pinned();
        let v181 = v76.plus(v134.left(21)).plus(v178.right(29)).pinned();
        let v77 = V::splat(0x0).plus_product(a[5], b[8].reread()).plus_product(a[6], b[7].reread()).plus_product(a[7], b[6].reread()).plus_product(a[8], b[5].reread()).pinned();
        let v184 = v77.plus(v144.left(21)).plus(v181.right(29)).pinned();
        let v78 = V::splat(0x0).plus_product(a[6], b[8].reread()).plus_product(a[7], b[7].reread()).plus_product(a[8], b[6].reread()).pinned();
        let v187 = v78.plus(v154.left(21)).plus(v184.right(29)).pinned();
        let v79 = V::splat(0x0).plus_product(a[7], b[8].reread()).plus_product(a[8], b[7].reread()).pinned();
        let v190 = v79.plus(v164.left(21)).plus(v187.right(29)).pinned();
        let v80 = V::splat(0x0).plus_product(a[8], b[8].reread()).pinned();
        let v193 = v80.plus(v169.left(21)).plus(v190.right(29)).pinned();
        [
            v162.and(V::splat(0x1fffffff)),
            v175.and(V::splat(0x1fffffff)),
            v178.and(V::splat(0x1fffffff)),
            v181.and(V::splat(0x1fffffff)),
            v184.and(V::splat(0x1fffffff)),
            v187.and(V::splat(0x1fffffff)),
            v190.and(V::splat(0x1fffffff)),
            v193.and(V::splat(0x1fffffff)),
            v193.right(29),
        ]
    }
    #[inline(always)]
    fn square<V: Vector>(a: &[V; 9]) -> [V; 9] {
        let v44 = V::splat(0x803fff6d9e).plus_product(a[0], a[0]).pinned();
        let v0 = a[0].plus(a[0]).pinned();
        let v1 = V::splat(0x803fff68fa).plus_product(v0, a[1]).pinned();
        let v55 = v1.plus(v44.right(29)).pinned();
        let v45 = V::splat(0x802023fc1e).plus_product(v0, a[2]).plus_product(a[1], a[1]).pinned();
        let v53 = v44.and(V::splat(0x1fffffff)).pinned();
        let v56 = v53.xor(V::splat(0x1fffffff)).pinned();
        let v64 = v45.minus(v56.left(6)).plus(v55.right(29)).pinned();
        let v9 = a[1].plus(a[1]).pinned();
        let v10 = V::splat(0x803eff38ff).plus_product(v0, a[3]).plus_product(v9, a[2]).pinned();
        let v62 = v55.and(V::splat(0x1fffffff)).pinned();
        let v66 = v53.left(3).plus(v62.xor(V::splat(0x1fffffff))).pinned();
        let v74 = v10.minus(v66.left(6)).plus(v64.right(29)).pinned();
        let v46 = V::splat(0x803efdfbfe).plus_product(v0, a[4]).plus_product(v9, a[3]).plus_product(a[2], a[2]).pinned();
        let v72 = v64.and(V::splat(0x1fffffff)).pinned();
        let v76 = v62.left(3).plus(v72.xor(V::splat(0x1fffffff))).pinned();
        let v84 = v46.minus(v76.left(6)).plus(v74.right(29)).pinned();
        let v17 = a[2].plus(a[2]).pinned();
        let v18 = V::splat(0x803eefbbfe).plus_product(v0, a[5]).plus_product(v9, a[4]).plus_product(v17, a[3]).pinned();
        let v82 = v74.and(V::splat(0x1fffffff)).pinned();
        let v86 = v72.left(3).plus(v82.xor(V::splat(0x1fffffff))).pinned();
        let v94 = v18.minus(v86.left(6)).plus(v84.right(29)).pinned();
        let v47 = V::splat(0x803e7ffbfe).plus_product(v0, a[6]).plus_product(v9, a[5]).plus_product(v17, a[4]).plus_product(a[3], a[3]).pinned();
        let v92 = v84.and(V::splat(0x1fffffff)).pinned();
        let v96 = v82.left(3).plus(v92.xor(V::splat(0x1fffffff))).pinned();
        let v104 = v47.minus(v96.left(6)).plus(v94.right(29)).pinned();
        let v24 = a[3].plus(a[3]).pinned();
        let v25 = V::splat(0x802fdffbfe).plus_product(v0, a[7]).plus_product(v9, a[6]).plus_product(v17, a[5]).plus_product(v24, a[4]).pinned();
        let v102 = v94.and(V::splat(0x1fffffff)).pinned();
        let v106 = v92.left(3).plus(v102.xor(V::splat(0x1fffffff))).pinned();
        let v114 = v25.plus(v56.left(21)).minus(v106.left(6)).plus(v104.right(29)).pinned();
        let v48 = V::splat(0x80017ffb6c).plus_product(v0, a[8]).plus_product(v9, a[7]).plus_product(v17, a[6]).plus_product(v24, a[5]).plus_product(a[4], a[4]).pinned();
        let v112 = v104.and(V::splat(0x1fffffff)).pinned();
        let v116 = v102.left(3).plus(v112.xor(V::splat(0x1fffffff))).pinned();
        let v124 = v48.plus(v66.left(21)).minus(v116.left(6)).plus(v114.right(29)).pinned();
        let v30 = a[4].plus(a[4]).pinned();
        let v31 = V::splat(0x8000000000).plus_product(v9, a[8]).plus_product(v17, a[7]).plus_product(v24, a[6]).plus_product(v30, a[5]).pinned();
        let v122 = v114.and(V::splat(0x1fffffff)).pinned();
        let v126 = v112.left(3).plus(v122.xor(V::splat(0x1fffffff))).pinned();
        let v134 = v31.plus(v76.left(21)).minus(v126.left(6)).plus(v124.right(29)).pinned();
        let v49 = V::splat(0x8000000000).plus_product(v17, a[8]).plus_product(v24, a[7]).plus_product(v30, a[6]).plus_product(a[5], a[5]).pinned();
        let v132 = v124.and(V::splat(0x1fffffff)).pinned();
        let v136 = v122.left(3).plus(v132.xor(V::splat(0x1fffffff))).pinned();
        let v147 = v49.plus(v86.left(21)).minus(v136.left(6)).plus(v134.right(29)).pinned();
        let v35 = a[5].plus(a[5]).pinned();
        let v36 = V::splat(0x8000000001).plus_product(v24, a[8]).plus_product(v30, a[7]).plus_product(v35, a[6]).pinned();
        let v141 = v132.left(3).pinned();
        let v150 = v36.plus(v96.left(21)).minus(v141.left(6)).plus(v147.right(29)).pinned();
        let v50 = V::splat(0x0).plus_product(v30, a[8]).plus_product(v35, a[7]).plus_product(a[6], a[6]).pinned();
        let v153 = v50.plus(v106.left(21)).plus(v150.right(29)).pinned();
        let v39 = a[6].plus(a[6]).pinned();
        let v40 = V::splat(0x0).plus_product(v35, a[8]).plus_product(v39, a[7]).pinned();
        let v156 = v40.plus(v116.left(21)).plus(v153.right(29)).pinned();
        let v51 = V::splat(0x0).plus_product(v39, a[8]).plus_product(a[7], a[7]).pinned();
        let v159 = v51.plus(v126.left(21)).plus(v156.right(29)).pinned();
        let v43 = V::splat(0x0).plus_product(a[7].plus(a[7]), a[8]).pinned();
        let v162 = v43.plus(v136.left(21)).plus(v159.right(29)).pinned();
        let v52 = V::splat(0x0).plus_product(a[8], a[8]).pinned();
        let v165 = v52.plus(v141.left(21)).plus(v162.right(29)).pinned();
        [
            v134.and(V::splat(0x1fffffff)),
            v147.and(V::splat(0x1fffffff)),
            v150.and(V::splat(0x1fffffff)),
            v153.and(V::splat(0x1fffffff)),
            v156.and(V::splat(0x1fffffff)),
            v159.and(V::splat(0x1fffffff)),
            v162.and(V::splat(0x1fffffff)),
            v165.and(V::splat(0x1fffffff)),
            v165.right(29),
        ]
    }
    #[inline(always)]
    fn tighten<V: Vector>(a: &[V; 9]) -> [V; 9] {
        let v24 = a[8].right(24);
        let v26 = a[0].plus(v24);
        let v32 = a[1].plus(v26.right(29));
        let v35 = a[2].plus_product(v24, V::splat(0x1fffffc0)).plus(v32.right(29));
        let v38 = a[3].plus_product(v24, V::splat(0x1ff)).plus(v35.right(29));
        let v41 = a[4].plus(v38.right(29));
        let v44 = a[5].plus(v41.right(29));
        let v47 = a[6].plus(v44.right(29));
        let v50 = a[7].plus(v24.left(21)).plus(v47.right(29));
        [
            v26.and(V::splat(0x1fffffff)),
            v32.and(V::splat(0x1fffffff)),
            v35.and(V::splat(0x1fffffff)),
            v38.and(V::splat(0x1fffffff)),
            v41.and(V::splat(0x1fffffff)),
            v44.and(V::splat(0x1fffffff)),
            v47.and(V::splat(0x1fffffff)),
            v50.and(V::splat(0x1fffffff)),
            a[8].and(V::splat(0xffffff)).plus(v50.right(29)),
        ]
    }
    #[inline(always)]
    fn mul_sub_mul<V: Vector>(a: &[V; 9], b: &[V; 9], c: &[V; 9], d: &[V; 9]) -> [V; 9] {
        let v81 = V::splat(0x800007fc3f17d96).minus(V::splat(0x0).plus_product(c[0], d[0].reread())).pinned();
        let v82 = V::splat(0x1000007f5f8fe8be).minus(V::splat(0x0).plus_product(c[0], d[1].reread()).plus_product(c[1], d[0].reread())).pinned();
        let v83 = V::splat(0x1800007ea164fc24).minus(V::splat(0x0).plus_product(c[0], d[2].reread()).plus_product(c[1], d[1].reread()).plus_product(c[2], d[0].reread())).pinned();
        let v84 = V::splat(0x2000007e4d0f2107).minus(V::splat(0x0).plus_product(c[0], d[3].reread()).plus_product(c[1], d[2].reread()).plus_product(c[2], d[1].reread()).plus_product(c[3], d[0].reread())).pinned();
        let v85 = V::splat(0x2800007dbf3dbc47).minus(V::splat(0x0).plus_product(c[0], d[4].reread()).plus_product(c[1], d[3].reread()).plus_product(c[2], d[2].reread()).plus_product(c[3], d[1].reread()).plus_product(c[4], d[0].reread())).pinned();
        let v86 = V::splat(0x3400007d48efbc03).minus(V::splat(0x0).plus_product(c[0], d[5].reread()).plus_product(c[1], d[4].reread()).plus_product(c[2], d[3].reread()).plus_product(c[3], d[2].reread()).plus_product(c[4], d[1].reread()).plus_product(c[5], d[0].reread())).pinned();
        let v87 = V::splat(0x4000007c9e4ffbf8).minus(V::splat(0x0).plus_product(c[0], d[6].reread()).plus_product(c[1], d[5].reread()).plus_product(c[2], d[4].reread()).plus_product(c[3], d[3].reread()).plus_product(c[4], d[2].reread()).plus_product(c[5], d[1].reread()).plus_product(c[6], d[0].reread())).pinned();
        let v88 = V::splat(0x4bf8007bce607b6f).minus(V::splat(0x0).plus_product(c[0], d[7].reread()).plus_product(c[1], d[6].reread()).plus_product(c[2], d[5].reread()).plus_product(c[3], d[4].reread()).plus_product(c[4], d[3].reread()).plus_product(c[5], d[2].reread()).plus_product(c[6], d[1].reread()).plus_product(c[7], d[0].reread())).pinned();
        let v89 = V::splat(0x44f8007a99c3e99b).minus(V::splat(0x0).plus_product(c[0], d[8].reread()).plus_product(c[1], d[7].reread()).plus_product(c[2], d[6].reread()).plus_product(c[3], d[5].reread()).plus_product(c[4], d[4].reread()).plus_product(c[5], d[3].reread()).plus_product(c[6], d[2].reread()).plus_product(c[7], d[1].reread()).plus_product(c[8], d[0].reread())).pinned();
        let v90 = V::splat(0x3cf8007b18400018).minus(V::splat(0x0).plus_product(c[1], d[8].reread()).plus_product(c[2], d[7].reread()).plus_product(c[3], d[6].reread()).plus_product(c[4], d[5].reread()).plus_product(c[5], d[4].reread()).plus_product(c[6], d[3].reread()).plus_product(c[7], d[2].reread()).plus_product(c[8], d[1].reread())).pinned();
        let v91 = V::splat(0x34f8007b98400016).minus(V::splat(0x0).plus_product(c[2], d[8].reread()).plus_product(c[3], d[7].reread()).plus_product(c[4], d[6].reread()).plus_product(c[5], d[5].reread()).plus_product(c[6], d[4].reread()).plus_product(c[7], d[3].reread()).plus_product(c[8], d[2].reread())).pinned();
        let v92 = V::splat(0x2cf8007c18400015).minus(V::splat(0x0).plus_product(c[3], d[8].reread()).plus_product(c[4], d[7].reread()).plus_product(c[5], d[6].reread()).plus_product(c[6], d[5].reread()).plus_product(c[7], d[4].reread()).plus_product(c[8], d[3].reread())).pinned();
        let v93 = V::splat(0x24f7fffc98400012).minus(V::splat(0x0).plus_product(c[4], d[8].reread()).plus_product(c[5], d[7].reread()).plus_product(c[6], d[6].reread()).plus_product(c[7], d[5].reread()).plus_product(c[8], d[4].reread())).pinned();
        let v94 = V::splat(0x1937fffcba40000e).minus(V::splat(0x0).plus_product(c[5], d[8].reread()).plus_product(c[6], d[7].reread()).plus_product(c[7], d[6].reread()).plus_product(c[8], d[5].reread())).pinned();
        let v95 = V::splat(0xd37fffd76400011).minus(V::splat(0x0).plus_product(c[6], d[8].reread()).plus_product(c[7], d[7].reread()).plus_product(c[8], d[6].reread())).pinned();
        let v96 = V::splat(0x13f7ffe36c0000e).minus(V::splat(0x0).plus_product(c[7], d[8].reread()).plus_product(c[8], d[7].reread())).pinned();
        let v97 = V::splat(0x7ffffea000010).minus(V::splat(0x0).plus_product(c[8], d[8].reread())).pinned();
        let v98 = v81.plus_product(a[0], b[0].reread()).pinned();
        let v107 = v82.plus_product(a[0], b[1].reread()).plus_product(a[1], b[0].reread()).pinned();
        let v181 = v107.plus(v98.right(29)).pinned();
        let v116 = v83.plus_product(a[0], b[2].reread()).plus_product(a[1], b[1].reread()).plus_product(a[2], b[0].reread()).pinned();
        let v179 = v98.and(V::splat(0x1fffffff)).pinned();
        let v182 = v179.xor(V::splat(0x1fffffff)).pinned();
        let v190 = v116.minus(v182.left(6)).plus(v181.right(29)).pinned();
        let v125 = v84.plus_product(a[0], b[3].reread()).plus_product(a[1], b[2].reread()).plus_product(a[2], b[1].reread()).plus_product(a[3], b[0].reread()).pinned();
        let v188 = v181.and(V::splat(0x1fffffff)).pinned();
        let v192 = v179.left(3).plus(v188.xor(V::splat(0x1fffffff))).pinned();
        let v200 = v125.minus(v192.left(6)).plus(v190.right(29)).pinned();
        let v134 = v85.plus_product(a[0], b[4].reread()).plus_product(a[1], b[3].reread()).plus_product(a[2], b[2].reread()).plus_product(a[3], b[1].reread()).plus_product(a[4], b[0].reread()).pinned();
        let v198 = v190.and(V::splat(0x1fffffff)).pinned();
        let v202 = v188.left(3).plus(v198.xor(V::splat(0x1fffffff))).pinned();
        let v210 = v134.minus(v202.left(6)).plus(v200.right(29)).pinned();
        let v143 = v86.plus_product(a[0], b[5].reread()).plus_product(a[1], b[4].reread()).plus_product(a[2], b[3].reread()).plus_product(a[3], b[2].reread()).plus_product(a[4], b[1].reread()).plus_product(a[5], b[0].reread()).pinned();
        let v208 = v200.and(V::splat(0x1fffffff)).pinned();
        let v212 = v198.left(3).plus(v208.xor(V::splat(0x1fffffff))).pinned();
        let v220 = v143.minus(v212.left(6)).plus(v210.right(29)).pinned();
        let v152 = v87.plus_product(a[0], b[6].reread()).plus_product(a[1], b[5].reread()).plus_product(a[2], b[4].reread()).plus_product(a[3], b[3].reread()).plus_product(a[4], b[2].reread()).plus_product(a[5], b[1].reread()).plus_product(a[6], b[0].reread()).pinned();
        let v218 = v210.and(V::splat(0x1fffffff)).pinned();
        let v222 = v208.left(3).plus(v218.xor(V::splat(0x1fffffff))).pinned();
        let v230 = v152.minus(v222.left(6)).plus(v220.right(29)).pinned();
        let v161 = v88.plus_product(a[0], b[7].reread()).plus_product(a[1], b[6].reread()).plus_product(a[2], b[5].reread()).plus_product(a[3], b[4].reread()).plus_product(a[4], b[3].reread()).plus_product(a[5], b[2].reread()).plus_product(a[6], b[1].reread()).plus_product(a[7], b[0].reread()).pinned();
        let v228 = v220.and(V::splat(0x1fffffff)).pinned();
        let v232 = v218.left(3).plus(v228.xor(V::splat(0x1fffffff))).pinned();
        let v240 = v161.plus(v182.left(21)).minus(v232.left(6)).plus(v230.right(29)).pinned();
        let v170 = v89.plus_product(a[0], b[8].reread()).plus_product(a[1], b[7].reread()).plus_product(a[2], b[6].reread()).plus_product(a[3], b[5].reread()).plus_product(a[4], b[4].reread()).plus_product(a[5], b[3].reread()).plus_product(a[6], b[2].reread()).plus_product(a[7], b[1].reread()).plus_product(a[8], b[0].reread()).pinned();
        let v238 = v230.and(V::splat(0x1fffffff)).pinned();
        let v242 = v228.left(3).plus(v238.xor(V::splat(0x1fffffff))).pinned();
        let v250 = v170.plus(v192.left(21)).minus(v242.left(6)).plus(v240.right(29)).pinned();
        let v171 = v90.plus_product(a[1], b[8].reread()).plus_product(a[2], b[7].reread()).plus_product(a[3], b[6].reread()).plus_product(a[4], b[5].reread()).plus_product(a[5], b[4].reread()).plus_product(a[6], b[3].reread()).plus_product(a[7], b[2].reread()).plus_product(a[8], b[1].reread()).pinned();
        let v248 = v240.and(V::splat(0x1fffffff)).pinned();
        let v252 = v238.left(3).plus(v248.xor(V::splat(0x1fffffff))).pinned();
        let v260 = v171.plus(v202.left(21)).minus(v252.left(6)).plus(v250.right(29)).pinned();
        let v172 = v91.plus_product(a[2], b[8].reread()).plus_product(a[3], b[7].reread()).plus_product(a[4], b[6].reread()).plus_product(a[5], b[5].reread()).plus_product(a[6], b[4].reread()).plus_product(a[7], b[3].reread()).plus_product(a[8], b[2].reread()).pinned();
        let v258 = v250.and(V::splat(0x1fffffff)).pinned();
        let v262 = v248.left(3).plus(v258.xor(V::splat(0x1fffffff))).pinned();
        let v273 = v172.plus(v212.left(21)).minus(v262.left(6)).plus(v260.right(29)).pinned();
        let v173 = v92.plus_product(a[3], b[8].reread()).plus_product(a[4], b[7].reread()).plus_product(a[5], b[6].reread()).plus_product(a[6], b[5].reread()).plus_product(a[7], b[4].reread()).plus_product(a[8], b[3].reread()).pinned();
        let v267 = v258.left(3).pinned();
        let v276 = v173.plus(v222.left(21)).minus(v267.left(6)).plus(v273.right(29)).pinned();
        let v174 = v93.plus_product(a[4], b[8].reread()).plus_product(a[5], b[7].reread()).plus_product(a[6], b[6].reread()).plus_product(a[7], b[5].reread()).plus_product(a[8], b[4].reread()).pinned();
        let v279 = v174.plus(v232.left(21)).plus(v276.right(29)).pinned();
        let v175 = v94.plus_product(a[5], b[8].reread()).plus_product(a[6], b[7].reread()).plus_product(a[7], b[6].reread()).plus_product(a[8], b[5].reread()).pinned();
        let v282 = v175.plus(v242.left(21)).plus(v279.right(29)).pinned();
        let v176 = v95.plus_product(a[6], b[8].reread()).plus_product(a[7], b[7].reread()).plus_product(a[8], b[6].reread()).pinned();
        let v285 = v176.plus(v252.left(21)).plus(v282.right(29)).pinned();
        let v177 = v96.plus_product(a[7], b[8].reread()).plus_product(a[8], b[7].reread()).pinned();
        let v288 = v177.plus(v262.left(21)).plus(v285.right(29)).pinned();
        let v178 = v97.plus_product(a[8], b[8].reread()).pinned();
        let v291 = v178.plus(v267.left(21)).plus(v288.right(29)).pinned();
        [
            v260.and(V::splat(0x1fffffff)),
            v273.and(V::splat(0x1fffffff)),
            v276.and(V::splat(0x1fffffff)),
            v279.and(V::splat(0x1fffffff)),
            v282.and(V::splat(0x1fffffff)),
            v285.and(V::splat(0x1fffffff)),
            v288.and(V::splat(0x1fffffff)),
            v291.and(V::splat(0x1fffffff)),
            v291.right(29),
        ]
    }
    #[inline(always)]
    fn mul_sub_square<V: Vector>(a: &[V; 9], b: &[V; 9], c: &[V; 9]) -> [V; 9] {
        let v53 = V::splat(0x40000801ff57d95).minus(V::splat(0x0).plus_product(c[0], c[0])).pinned();
        let v0 = c[0].plus(c[0]).pinned();
        let v54 = V::splat(0x800007fdfafe8bb).minus(V::splat(0x0).plus_product(v0, c[1])).pinned();
        let v55 = V::splat(0xc00007f6163fc60).minus(V::splat(0x0).plus_product(v0, c[2]).plus_product(c[1], c[1])).pinned();
        let v9 = c[1].plus(c[1]).pinned();
        let v56 = V::splat(0x1000007f550f2703).minus(V::splat(0x0).plus_product(v0, c[3]).plus_product(v9, c[2])).pinned();
        let v57 = V::splat(0x1400007eff7dbc02).minus(V::splat(0x0).plus_product(v0, c[4]).plus_product(v9, c[3]).plus_product(c[2], c[2])).pinned();
        let v17 = c[2].plus(c[2]).pinned();
        let v58 = V::splat(0x1800007ec6edbbff).minus(V::splat(0x0).plus_product(v0, c[5]).plus_product(v9, c[4]).plus_product(v17, c[3])).pinned();
        let v59 = V::splat(0x1c00007e9e5ffbf1).minus(V::splat(0x0).plus_product(v0, c[6]).plus_product(v9, c[5]).plus_product(v17, c[4]).plus_product(c[3], c[3])).pinned();
        let v24 = c[3].plus(c[3]).pinned();
        let v60 = V::splat(0x2000007e4e3ffb66).minus(V::splat(0x0).plus_product(v0, c[7]).plus_product(v9, c[6]).plus_product(v17, c[5]).plus_product(v24, c[4])).pinned();
        let v61 = V::splat(0x1c80007d7e7ff18c).minus(V::splat(0x0).plus_product(v0, c[8]).plus_product(v9, c[7]).plus_product(v17, c[6]).plus_product(v24, c[5]).plus_product(c[4], c[4])).pinned();
        let v30 = c[4].plus(c[4]).pinned();
        let v62 = V::splat(0x1880007dbc00000c).minus(V::splat(0x0).plus_product(v9, c[8]).plus_product(v17, c[7]).plus_product(v24, c[6]).plus_product(v30, c[5])).pinned();
        let v63 = V::splat(0x1480007dfc00000b).minus(V::splat(0x0).plus_product(v17, c[8]).plus_product(v24, c[7]).plus_product(v30, c[6]).plus_product(c[5], c[5])).pinned();
        let v35 = c[5].plus(c[5]).pinned();
        let v64 = V::splat(0x1080007e3c00000b).minus(V::splat(0x0).plus_product(v24, c[8]).plus_product(v30, c[7]).plus_product(v35, c[6])).pinned();
        let v65 = V::splat(0xc7ffffe7c000009).minus(V::splat(0x0).plus_product(v30, c[8]).plus_product(v35, c[7]).plus_product(c[6], c[6])).pinned();
        let v39 = c[6].plus(c[6]).pinned();
        let v66 = V::splat(0x87ffffebc000008).minus(V::splat(0x0).plus_product(v35, c[8]).plus_product(v39, c[7])).pinned();
        let v67 = V::splat(0x47ffffefc000007).minus(V::splat(0x0).plus_product(v39, c[8]).plus_product(c[7], c[7])).pinned();
        let v68 = V::splat(0x7fffff3c000006).minus(V::splat(0x0).plus_product(c[7].plus(c[7]), c[8])).pinned();
        let v69 = V::splat(0x3fffff400000a).minus(V::splat(0x0).plus_product(c[8], c[8])).pinned();
        let v70 = v53.plus_product(a[0], b[0].reread()).pinned();
        let v79 = v54.plus_product(a[0], b[1].reread()).plus_product(a[1], b[0].reread()).pinned();
        let v153 = v79.plus(v70.right(29)).pinned();
        let v88 = v55.plus_product(a[0], b[2].reread()).plus_product(a[1], b[1].reread()).plus_product(a[2], b[0].reread()).pinned();
        let v151 = v70.and(V::splat(0x1fffffff)).pinned();
        let v154 = v151.xor(V::splat(0x1fffffff)).pinned();
        let v162 = v88.minus(v154.left(6)).plus(v153.right(29)).pinned();
        let v97 = v56.plus_product(a[0], b[3].reread()).plus_product(a[1], b[2].reread()).plus_product(a[2], b[1].reread()).plus_product(a[3], b[0].reread()).pinned();
        let v160 = v153.and(V::splat(0x1fffffff)).pinned();
        let v164 = v151.left(3).plus(v160.xor(V::splat(0x1fffffff))).pinned();
        let v172 = v97.minus(v164.left(6)).plus(v162.right(29)).pinned();
        let v106 = v57.plus_product(a[0], b[4].reread()).plus_product(a[1], b[3].reread()).plus_product(a[2], b[2].reread()).plus_product(a[3], b[1].reread()).plus_product(a[4], b[0].reread()).pinned();
        let v170 = v162.and(V::splat(0x1fffffff)).pinned();
        let v174 = v160.left(3).plus(v170.xor(V::splat(0x1fffffff))).pinned();
        let v182 = v106.minus(v174.left(6)).plus(v172.right(29)).pinned();
        let v115 = v58.plus_product(a[0], b[5].reread()).plus_product(a[1], b[4].reread()).plus_product(a[2], b[3].reread()).plus_product(a[3], b[2].reread()).plus_product(a[4], b[1].reread()).plus_product(a[5], b[0].reread()).pinned();
        let v180 = v172.and(V::splat(0x1fffffff)).pinned();
        let v184 = v170.left(3).plus(v180.xor(V::splat(0x1fffffff))).pinned();
        let v192 = v115.minus(v184.left(6)).plus(v182.right(29)).pinned();
        let v124 = v59.plus_product(a[0], b[6].reread()).plus_product(a[1], b[5].reread()).plus_product(a[2], b[4].reread()).plus_product(a[3], b[3].reread()).plus_product(a[4], b[2].reread()).plus_product(a[5], b[1].reread()).plus_product(a[6], b[0].reread()).pinned();
        let v190 = v182.and(V::splat(0x1fffffff)).pinned();
        let v194 = v180.left(3).plus(v190.xor(V::splat(0x1fffffff))).pinned();
        let v202 = v124.minus(v194.left(6)).plus(v192.right(29)).pinned();
        let v133 = v60.plus_product(a[0], b[7].reread()).plus_product(a[1], b[6].reread()).plus_product(a[2], b[5].reread()).plus_product(a[3], b[4].reread()).plus_product(a[4], b[3].reread()).plus_product(a[5], b[2].reread()).plus_product(a[6], b[1].reread()).plus_product(a[7], b[0].reread()).pinned();
        let v200 = v192.and(V::splat(0x1fffffff)).pinned();
        let v204 = v190.left(3).plus(v200.xor(V::splat(0x1fffffff))).pinned();
        let v212 = v133.plus(v154.left(21)).minus(v204.left(6)).plus(v202.right(29)).pinned();
        let v142 = v61.plus_product(a[0], b[8].reread()).plus_product(a[1], b[7].reread()).plus_product(a[2], b[6].reread()).plus_product(a[3], b[5].reread()).plus_product(a[4], b[4].reread()).plus_product(a[5], b[3].reread()).plus_product(a[6], b[2].reread()).plus_product(a[7], b[1].reread()).plus_product(a[8], b[0].reread()).pinned();
        let v210 = v202.and(V::splat(0x1fffffff)).pinned();
        let v214 = v200.left(3).plus(v210.xor(V::splat(0x1fffffff))).pinned();
        let v222 = v142.plus(v164.left(21)).minus(v214.left(6)).plus(v212.right(29)).pinned();
        let v143 = v62.plus_product(a[1], b[8].reread()).plus_product(a[2], b[7].reread()).plus_product(a[3], b[6].reread()).plus_product(a[4], b[5].reread()).plus_product(a[5], b[4].reread()).plus_product(a[6], b[3].reread()).plus_product(a[7], b[2].reread()).plus_product(a[8], b[1].reread()).pinned();
        let v220 = v212.and(V::splat(0x1fffffff)).pinned();
        let v224 = v210.left(3).plus(v220.xor(V::splat(0x1fffffff))).pinned();
        let v232 = v143.plus(v174.left(21)).minus(v224.left(6)).plus(v222.right(29)).pinned();
        let v144 = v63.plus_product(a[2], b[8].reread()).plus_product(a[3], b[7].reread()).plus_product(a[4], b[6].reread()).plus_product(a[5], b[5].reread()).plus_product(a[6], b[4].reread()).plus_product(a[7], b[3].reread()).plus_product(a[8], b[2].reread()).pinned();
        let v230 = v222.and(V::splat(0x1fffffff)).pinned();
        let v234 = v220.left(3).plus(v230.xor(V::splat(0x1fffffff))).pinned();
        let v245 = v144.plus(v184.left(21)).minus(v234.left(6)).plus(v232.right(29)).pinned();
        let v145 = v64.plus_product(a[3], b[8].reread()).plus_product(a[4], b[7].reread()).plus_product(a[5], b[6].reread()).plus_product(a[6], b[5].reread()).plus_product(a[7], b[4].reread()).plus_product(a[8], b[3].reread()).pinned();
        let v239 = v230.left(3).pinned();
        let v248 = v145.plus(v194.left(21)).minus(v239.left(6)).plus(v245.right(29)).pinned();
        let v146 = v65.plus_product(a[4], b[8].reread()).plus_product(a[5], b[7].reread()).plus_product(a[6], b[6].reread()).plus_product(a[7], b[5].reread()).plus_product(a[8], b[4].reread()).pinned();
        let v251 = v146.plus(v204.left(21)).plus(v248.right(29)).pinned();
        let v147 = v66.plus_product(a[5], b[8].reread()).plus_product(a[6], b[7].reread()).plus_product(a[7], b[6].reread()).plus_product(a[8], b[5].reread()).pinned();
        let v254 = v147.plus(v214.left(21)).plus(v251.right(29)).pinned();
        let v148 = v67.plus_product(a[6], b[8].reread()).plus_product(a[7], b[7].reread()).plus_product(a[8], b[6].reread()).pinned();
        let v257 = v148.plus(v224.left(21)).plus(v254.right(29)).pinned();
        let v149 = v68.plus_product(a[7], b[8].reread()).plus_product(a[8], b[7].reread()).pinned();
        let v260 = v149.plus(v234.left(21)).plus(v257.right(29)).pinned();
        let v150 = v69.plus_product(a[8], b[8].reread()).pinned();
        let v263 = v150.plus(v239.left(21)).plus(v260.right(29)).pinned();
        [
            v232.and(V::splat(0x1fffffff)),
            v245.and(V::splat(0x1fffffff)),
            v248.and(V::splat(0x1fffffff)),
            v251.and(V::splat(0x1fffffff)),
            v254.and(V::splat(0x1fffffff)),
            v257.and(V::splat(0x1fffffff)),
            v260.and(V::splat(0x1fffffff)),
            v263.and(V::splat(0x1fffffff)),
            v263.right(29),
        ]
    }
}
