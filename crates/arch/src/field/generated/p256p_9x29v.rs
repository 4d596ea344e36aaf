// Written by tools/fieldgen; change that and run `make generate`.
//! Montgomery arithmetic modulo 0xffffffff00000001000000000000000000000000ffffffffffffffffffffffff
//! on 9x29v limbs, with R = 2^261.
//!
//! Largest tight limbs: 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffd
//! Largest loose limbs: 0x3ffffffe, 0x5fffffff, 0x5ffffffd, 0x400003fd, 0x3ffffffe, 0x3ffffffe, 0x4007fffe, 0x5fbffffe, 0x3fffffb
//!
//! `add`, `sub` and `three_halves` take tight elements and give loose ones. `mul`,
//! `square` and `tighten` take loose and give tight. `sub_both` takes and gives tight.
//! The `mul_sub` routines are like `mul`, but `c` is tight.
#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]

use crate::field::lane_limbs::LaneArithmetic;
use crate::field::vector::Vector;

impl LaneArithmetic<9> for super::moduli::P256P {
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
        [
            v9.and(V::splat(0x1fffffff)),
            a[1].plus(V::splat(0x3ffffffe)).minus(b[1]).plus(v9.right(29)),
            a[2].plus(V::splat(0x3ffffffe)).minus(b[2]),
            a[3].plus(V::splat(0x200003fe)).minus(b[3]),
            a[4].plus(V::splat(0x1fffffff)).minus(b[4]),
            a[5].plus(V::splat(0x1fffffff)).minus(b[5]),
            a[6].plus(V::splat(0x2007ffff)).minus(b[6]),
            a[7].plus(V::splat(0x3fbfffff)).minus(b[7]),
            a[8].plus(V::splat(0x1fffffe)).minus(b[8]),
        ]
    }
    #[inline(always)]
    fn three_halves<V: Vector>(a: &[V; 9]) -> [V; 9] {
        let v0 = a[0].and(V::splat(0x1));
        let v8 = V::splat(0x0).plus_product(a[0].right(1), V::splat(0x3)).plus(v0).plus_product(a[1], V::splat(0x30000000));
        let v17 = V::splat(0x0).plus_product(a[2], V::splat(0x30000000)).plus(v8.right(29));
        let v20 = V::splat(0x0).plus_product(a[3], V::splat(0x30000000)).plus(v17.right(29));
        let v23 = v0.left(8).plus_product(a[4], V::splat(0x30000000)).plus(v20.right(29));
        let v26 = V::splat(0x0).plus_product(a[5], V::splat(0x30000000)).plus(v23.right(29));
        let v29 = V::splat(0x0).plus_product(a[6], V::splat(0x30000000)).plus(v26.right(29));
        let v32 = v0.left(17).plus_product(a[7], V::splat(0x30000000)).plus(v29.right(29));
        let v35 = V::splat(0x0).plus_product(v0, V::splat(0x1ff00000)).plus_product(a[8], V::splat(0x30000000)).plus(v32.right(29));
        [
            v8.and(V::splat(0x1fffffff)),
            v17.and(V::splat(0x1fffffff)),
            v20.and(V::splat(0x1fffffff)),
            v23.and(V::splat(0x1fffffff)),
            v26.and(V::splat(0x1fffffff)),
            v29.and(V::splat(0x1fffffff)),
            v32.and(V::splat(0x1fffffff)),
            v35.and(V::splat(0x1fffffff)),
            V::splat(0x0).plus_product(v0, V::splat(0x7fffff)).plus(v35.right(29)),
        ]
    }
    #[inline(always)]
    fn sub_both<V: Vector>(a: &[V; 9], b: &[V; 9], c: &[V; 9]) -> [V; 9] {
        let v26 = a[8].plus(V::splat(0x3fffffd)).minus(b[8]).minus(c[8]);
        let v51 = v26.right(24);
        let v53 = a[0].plus(V::splat(0x5ffffffc)).minus(b[0]).minus(c[0]).plus(v51);
        let v60 = a[1].plus(V::splat(0x5ffffffd)).minus(b[1]).minus(c[1]).plus(v53.right(29));
        let v63 = a[2].plus(V::splat(0x5ffffffd)).minus(b[2]).minus(c[2]).plus(v60.right(29));
        let v66 = a[3].plus(V::splat(0x400007fd)).minus(b[3]).minus(c[3]).plus_product(v51, V::splat(0x1ffffe00)).plus(v63.right(29));
        let v69 = a[4].plus(V::splat(0x3ffffffe)).minus(b[4]).minus(c[4]).plus_product(v51, V::splat(0x1fffffff)).plus(v66.right(29));
        let v72 = a[5].plus(V::splat(0x3ffffffe)).minus(b[5]).minus(c[5]).plus_product(v51, V::splat(0x1fffffff)).plus(v69.right(29));
        let v75 = a[6].plus(V::splat(0x400ffffe)).minus(b[6]).minus(c[6]).plus_product(v51, V::splat(0x1ffbffff)).plus(v72.right(29));
        let v78 = a[7].plus(V::splat(0x5f7ffffe)).minus(b[7]).minus(c[7]).plus_product(v51, V::splat(0x1fffff)).plus(v75.right(29));
        [
            v53.and(V::splat(0x1fffffff)),
            v60.and(V::splat(0x1fffffff)),
            v63.and(V::splat(0x1fffffff)),
            v66.and(V::splat(0x1fffffff)),
            v69.and(V::splat(0x1fffffff)),
            v72.and(V::splat(0x1fffffff)),
            v75.and(V::splat(0x1fffffff)),
            v78.and(V::splat(0x1fffffff)),
            v26.and(V::splat(0xffffff)).plus(v78.right(29)),
        ]
    }
    #[inline(always)]
    fn mul<V: Vector>(a: &[V; 9], b: &[V; 9]) -> [V; 9] {
        let v0 = V::splat(0x1fffffff).plus_product(a[0], b[0].reread()).pinned();
        let v9 = V::splat(0xff).plus_product(a[0], b[1].reread()).plus_product(a[1], b[0].reread()).pinned();
        let v83 = v9.plus(v0.right(29)).pinned();
        let v18 = V::splat(0x800).plus_product(a[0], b[2].reread()).plus_product(a[1], b[1].reread()).plus_product(a[2], b[0].reread()).pinned();
        let v95 = v18.plus(v83.right(29)).pinned();
        let v27 = V::splat(0x4200).plus_product(a[0], b[3].reread()).plus_product(a[1], b[2].reread()).plus_product(a[2], b[1].reread()).plus_product(a[3], b[0].reread()).pinned();
        let v81 = v0.and(V::splat(0x1fffffff)).pinned();
        let v107 = v27.plus(v81.left(9)).plus(v95.right(29)).pinned();
        let v36 = V::splat(0x0).plus_product(a[0], b[4].reread()).plus_product(a[1], b[3].reread()).plus_product(a[2], b[2].reread()).plus_product(a[3], b[1].reread()).plus_product(a[4], b[0].reread()).pinned();
        let v93 = v83.and(V::splat(0x1fffffff)).pinned();
        let v119 = v36.plus(v93.left(9)).plus(v107.right(29)).pinned();
        let v45 = V::splat(0x1ff00000).plus_product(a[0], b[5].reread()).plus_product(a[1], b[4].reread()).plus_product(a[2], b[3].reread()).plus_product(a[3], b[2].reread()).plus_product(a[4], b[1].reread()).plus_product(a[5], b[0].reread()).pinned();
        let v105 = v95.and(V::splat(0x1fffffff)).pinned();
        let v131 = v45.plus(v105.left(9)).plus(v119.right(29)).pinned();
        let v54 = V::splat(0x1f03ffff).plus_product(a[0], b[6].reread()).plus_product(a[1], b[5].reread()).plus_product(a[2], b[4].reread()).plus_product(a[3], b[3].reread()).plus_product(a[4], b[2].reread()).plus_product(a[5], b[1].reread()).plus_product(a[6], b[0].reread()).pinned();
        let v117 = v107.and(V::splat(0x1fffffff)).pinned();
        let v143 = v54.plus(v81.left(18)).plus(v117.left(9)).plus(v131.right(29)).pinned();
        let v63 = V::splat(0x13ffffff).plus_product(a[0], b[7].reread()).plus_product(a[1], b[6].reread()).plus_product(a[2], b[5].reread()).plus_product(a[3], b[4].reread()).plus_product(a[4], b[3].reread()).plus_product(a[5], b[2].reread()).plus_product(a[6], b[1].reread()).plus_product(a[7], b[0].reread()).pinned();
        let v129 = v119.and(V::splat(0x1fffffff)).pinned();
        let v155 = v63.plus(v81.xor(V::splat(0x1fffffff)).left(21)).plus(v93.left(18)).plus(v129.left(9)).plus(v143.right(29)).pinned();
        let v72 = V::splat(0xffffff).plus_product(a[0], b[8].reread()).plus_product(a[1], b[7].reread()).plus_product(a[2], b[6].reread()).plus_product(a[3], b[5].reread()).plus_product(a[4], b[4].reread()).plus_product(a[5], b[3].reread()).plus_product(a[6], b[2].reread()).plus_product(a[7], b[1].reread()).plus_product(a[8], b[0].reread()).pinned();
        let v141 = v131.and(V::splat(0x1fffffff)).pinned();
        let v167 = v72.plus(v81.left(24)).plus(v93.xor(V::splat(0x1fffffff)).left(21)).plus(v105.left(18)).plus(v141.left(9)).plus(v155.right(29)).pinned();
        let v73 = V::splat(0x0).plus_product(a[1], b[8].reread()).plus_product(a[2], b[7].reread()).plus_product(a[3], b[6].reread()).plus_product(a[4], b[5].reread()).plus_product(a[5], b[4].reread()).plus_product(a[6], b[3].reread()).plus_product(a[7], b[2].reread()).plus_product(a[8], b[1].reread()).pinned();
        let v153 = v143.and(V::splat(0x1fffffff)).pinned();
        let v179 = v73.plus(v93.left(24)).plus(v105.xor(V::splat(0x1fffffff)).left(21)).plus(v117.left(18)).plus(v153.left(9)).plus(v167.right(29)).pinned();
        let v74 = V::splat(0x0).plus_product(a[2], b[8].reread()).plus_product(a[3], b[7].reread()).plus_product(a[4], b[6].reread()).plus_product(a[5], b[5].reread()).plus_product(a[6], b[4].reread()).plus_product(a[7], b[3].reread()).plus_product(a[8], b[2].reread()).pinned();
        let v165 = v155.and(V::splat(0x1fffffff)).pinned();
        let v190 = v74.plus(v105.left(24)).plus(v117.xor(V::splat(0x1fffffff)).left(21)).plus(v129.left(18)).plus(v165.left(9)).plus(v179.right(29)).pinned();
        let v75 = V::splat(0x0).plus_product(a[3], b[8].reread()).plus_product(a[4], b[7].reread()).plus_product(a[5], b[6].reread()).plus_product(a[6], b[5].reread()).plus_product(a[7], b[4].reread()).plus_product(a[8], b[3].reread()).pinned();
        let v177 = v167.and(V::splat(0x1fffffff)).pinned();
        let v193 = v75.plus(v117.left(24)).plus(v129.xor(V::splat(0x1fffffff)).left(21)).plus(v141.left(18)).plus(v177.left(9)).plus(v190.right(29)).pinned();
        let v76 = V::splat(0x0).plus_product(a[4], b[8].reread()).plus_product(a[5], b[7].reread()).plus_product(a[6], b[6].reread()).plus_product(a[7], b[5].reread()).plus_product(a[8], b[4].reread()).pinned();
        let v196 = v76.plus(v129.left(24)).plus(v141.xor(V::splat(0x1fffffff)).left(21)).plus(v153.left(18)).plus(v193.right(29)).pinned();
        let v77 = V::splat(0x0).plus_product(a[5], b[8].reread()).plus_product(a[6], b[7].reread()).plus_product(a[7], b[6].reread()).plus_product(a[8], b[5].reread()).pinned();
        let v199 = v77.plus(v141.left(24)).plus(v153.xor(V::splat(0x1fffffff)).left(21)).plus(v165.left(18)).plus(v196.right(29)).pinned();
        let v78 = V::splat(0x0).plus_product(a[6], b[8].reread()).plus_product(a[7], b[7].reread()).plus_product(a[8], b[6].reread()).pinned();
        let v202 = v78.plus(v153.left(24)).plus(v165.xor(V::splat(0x1fffffff)).left(21)).plus(v177.left(18)).plus(v199.right(29)).pinned();
        let v79 = V::splat(0x0).plus_product(a[7], b[8].reread()).plus_product(a[8], b[7].reread()).pinned();
        let v205 = v79.plus(v165.left(24)).plus(v177.xor(V::splat(0x1fffffff)).left(21)).plus(v202.right(29)).pinned();
        let v80 = V::splat(0x0).plus_product(a[8], b[8].reread()).pinned();
        let v208 = v80.plus(v177.left(24)).plus(v205.right(29)).pinned();
        [
            v179.and(V::splat(0x1fffffff)),
            v190.and(V::splat(0x1fffffff)),
            v193.and(V::splat(0x1fffffff)),
            v196.and(V::splat(0x1fffffff)),
            v199.and(V::splat(0x1fffffff)),
            v202.and(V::splat(0x1fffffff)),
            v205.and(V::splat(0x1fffffff)),
            v208.and(V::splat(0x1fffffff)),
            v208.right(29),
        ]
    }
    #[inline(always)]
    fn square<V: Vector>(a: &[V; 9]) -> [V; 9] {
        let v44 = V::splat(0x1fffffff).plus_product(a[0], a[0]).pinned();
        let v0 = a[0].plus(a[0]).pinned();
        let v1 = V::splat(0xff).plus_product(v0, a[1]).pinned();
        let v55 = v1.plus(v44.right(29)).pinned();
        let v45 = V::splat(0x800).plus_product(v0, a[2]).plus_product(a[1], a[1]).pinned();
        let v67 = v45.plus(v55.right(29)).pinned();
        let v9 = a[1].plus(a[1]).pinned();
        let v10 = V::splat(0x4200).plus_product(v0, a[3]).plus_product(v9, a[2]).pinned();
        let v53 = v44.and(V::splat(0x1fffffff)).pinned();
        let v79 = v10.plus(v53.left(9)).plus(v67.right(29)).pinned();
        let v46 = V::splat(0x0).plus_product(v0, a[4]).plus_product(v9, a[3]).plus_product(a[2], a[2]).pinned();
        let v65 = v55.and(V::splat(0x1fffffff)).pinned();
        let v91 = v46.plus(v65.left(9)).plus(v79.right(29)).pinned();
        let v17 = a[2].plus(a[2]).pinned();
        let v18 = V::splat(0x1ff00000).plus_product(v0, a[5]).plus_product(v9, a[4]).plus_product(v17, a[3]).pinned();
        let v77 = v67.and(V::splat(0x1fffffff)).pinned();
        let v103 = v18.plus(v77.left(9)).plus(v91.right(29)).pinned();
        let v47 = V::splat(0x1f03ffff).plus_product(v0, a[6]).plus_product(v9, a[5]).plus_product(v17, a[4]).plus_product(a[3], a[3]).pinned();
        let v89 = v79.and(V::splat(0x1fffffff)).pinned();
        let v115 = v47.plus(v53.left(18)).plus(v89.left(9)).plus(v103.right(29)).pinned();
        let v24 = a[3].plus(a[3]).pinned();
        let v25 = V::splat(0x13ffffff).plus_product(v0, a[7]).plus_product(v9, a[6]).plus_product(v17, a[5]).plus_product(v24, a[4]).pinned();
        let v101 = v91.and(V::splat(0x1fffffff)).pinned();
        let v127 = v25.plus(v53.xor(V::splat(0x1fffffff)).left(21)).plus(v65.left(18)).plus(v101.left(9)).plus(v115.right(29)).pinned();
        let v48 = V::splat(0xffffff).plus_product(v0, a[8]).plus_product(v9, a[7]).plus_product(v17, a[6]).plus_product(v24, a[5]).plus_product(a[4], a[4]).pinned();
        let v113 = v103.and(V::splat(0x1fffffff)).pinned();
        let v139 = v48.plus(v53.left(24)).plus(v65.xor(V::splat(0x1fffffff)).left(21)).plus(v77.left(18)).plus(v113.left(9)).plus(v127.right(29)).pinned();
        let v30 = a[4].plus(a[4]).pinned();
        let v31 = V::splat(0x0).plus_product(v9, a[8]).plus_product(v17, a[7]).plus_product(v24, a[6]).plus_product(v30, a[5]).pinned();
        let v125 = v115.and(V::splat(0x1fffffff)).pinned();
        let v151 = v31.plus(v65.left(24)).plus(v77.xor(V::splat(0x1fffffff)).left(21)).plus(v89.left(18)).plus(v125.left(9)).plus(v139.right(29)).pinned();
        let v49 = V::splat(0x0).plus_product(v17, a[8]).plus_product(v24, a[7]).plus_product(v30, a[6]).plus_product(a[5], a[5]).pinned();
        let v137 = v127.and(V::splat(0x1fffffff)).pinned();
        let v162 = v49.plus(v77.left(24)).plus(v89.xor(V::splat(0x1fffffff)).left(21)).plus(v101.left(18)).plus(v137.left(9)).plus(v151.right(29)).pinned();
        let v35 = a[5].plus(a[5]).pinned();
        let v36 = V::splat(0x0).plus_product(v24, a[8]).plus_product(v30, a[7]).plus_product(v35, a[6]).pinned();
        let v149 = v139.and(V::splat(0x1fffffff)).pinned();
        let v165 = v36.plus(v89.left(24)).plus(v101.xor(V::splat(0x1fffffff)).left(21)).plus(v113.left(18)).plus(v149.left(9)).plus(v162.right(29)).pinned();
        let v50 = V::splat(0x0).plus_product(v30, a[8]).plus_product(v35, a[7]).plus_product(a[6], a[6]).pinned();
        let v168 = v50.plus(v101.left(24)).plus(v113.xor(V::splat(0x1fffffff)).left(21)).plus(v125.left(18)).plus(v165.right(29)).pinned();
        let v39 = a[6].plus(a[6]).pinned();
        let v40 = V::splat(0x0).plus_product(v35, a[8]).plus_product(v39, a[7]).pinned();
        let v171 = v40.plus(v113.left(24)).plus(v125.xor(V::splat(0x1fffffff)).left(21)).plus(v137.left(18)).plus(v168.right(29)).pinned();
        let v51 = V::splat(0x0).plus_product(v39, a[8]).plus_product(a[7], a[7]).pinned();
        let v174 = v51.plus(v125.left(24)).plus(v137.xor(V::splat(0x1fffffff)).left(21)).plus(v149.left(18)).plus(v171.right(29)).pinned();
        let v43 = V::splat(0x0).plus_product(a[7].plus(a[7]), a[8]).pinned();
        let v177 = v43.plus(v137.left(24)).plus(v149.xor(V::splat(0x1fffffff)).left(21)).plus(v174.right(29)).pinned();
        let v52 = V::splat(0x0).plus_product(a[8], a[8]).pinned();
        let v180 = v52.plus(v149.left(24)).plus(v177.right(29)).pinned();
        [
            v151.and(V::splat(0x1fffffff)),
            v162.and(V::splat(0x1fffffff)),
            v165.and(V::splat(0x1fffffff)),
            v168.and(V::splat(0x1fffffff)),
            v171.and(V::splat(0x1fffffff)),
            v174.and(V::splat(0x1fffffff)),
            v177.and(V::splat(0x1fffffff)),
            v180.and(V::splat(0x1fffffff)),
            v180.right(29),
        ]
    }
    #[inline(always)]
    fn tighten<V: Vector>(a: &[V; 9]) -> [V; 9] {
        let v24 = a[8].right(24);
        let v26 = a[0].plus(v24);
        let v33 = a[1].plus(v26.right(29));
        let v36 = a[2].plus(v33.right(29));
        let v39 = a[3].plus_product(v24, V::splat(0x1ffffe00)).plus(v36.right(29));
        let v42 = a[4].plus_product(v24, V::splat(0x1fffffff)).plus(v39.right(29));
        let v45 = a[5].plus_product(v24, V::splat(0x1fffffff)).plus(v42.right(29));
        let v48 = a[6].plus_product(v24, V::splat(0x1ffbffff)).plus(v45.right(29));
        let v51 = a[7].plus_product(v24, V::splat(0x1fffff)).plus(v48.right(29));
        [
            v26.and(V::splat(0x1fffffff)),
            v33.and(V::splat(0x1fffffff)),
            v36.and(V::splat(0x1fffffff)),
            v39.and(V::splat(0x1fffffff)),
            v42.and(V::splat(0x1fffffff)),
            v45.and(V::splat(0x1fffffff)),
            v48.and(V::splat(0x1fffffff)),
            v51.and(V::splat(0x1fffffff)),
            a[8].and(V::splat(0xffffff)).plus(v51.right(29)),
        ]
    }
    #[inline(always)]
    fn mul_sub_mul<V: Vector>(a: &[V; 9], b: &[V; 9], c: &[V; 9], d: &[V; 9]) -> [V; 9] {
        let v81 = V::splat(0x7ffffffa0050036).minus(V::splat(0x0).plus_product(c[0], d[0].reread())).pinned();
        let v82 = V::splat(0x13ffffff0027c101).minus(V::splat(0x0).plus_product(c[0], d[1].reread()).plus_product(c[1], d[0].reread())).pinned();
        let v83 = V::splat(0x1ffffffe413e0906).minus(V::splat(0x0).plus_product(c[0], d[2].reread()).plus_product(c[1], d[1].reread()).plus_product(c[2], d[0].reread())).pinned();
        let v84 = V::splat(0x2800007dbfefdc09).minus(V::splat(0x0).plus_product(c[0], d[3].reread()).plus_product(c[1], d[2].reread()).plus_product(c[2], d[1].reread()).plus_product(c[3], d[0].reread())).pinned();
        let v85 = V::splat(0x3000007d3000400a).minus(V::splat(0x0).plus_product(c[0], d[4].reread()).plus_product(c[1], d[3].reread()).plus_product(c[2], d[2].reread()).plus_product(c[3], d[1].reread()).plus_product(c[4], d[0].reread())).pinned();
        let v86 = V::splat(0x3800007cc3effc0a).minus(V::splat(0x0).plus_product(c[0], d[5].reread()).plus_product(c[1], d[4].reread()).plus_product(c[2], d[3].reread()).plus_product(c[3], d[2].reread()).plus_product(c[4], d[1].reread()).plus_product(c[5], d[0].reread())).pinned();
        let v87 = V::splat(0x4001007c5e17fbe6).minus(V::splat(0x0).plus_product(c[0], d[6].reread()).plus_product(c[1], d[5].reread()).plus_product(c[2], d[4].reread()).plus_product(c[3], d[3].reread()).plus_product(c[4], d[2].reread()).plus_product(c[5], d[1].reread()).plus_product(c[6], d[0].reread())).pinned();
        let v88 = V::splat(0x4bf9007b99dffa31).minus(V::splat(0x0).plus_product(c[0], d[7].reread()).plus_product(c[1], d[6].reread()).plus_product(c[2], d[5].reread()).plus_product(c[3], d[4].reread()).plus_product(c[4], d[3].reread()).plus_product(c[5], d[2].reread()).plus_product(c[6], d[1].reread()).plus_product(c[7], d[0].reread())).pinned();
        let v89 = V::splat(0x44f9007a99f7fc2f).minus(V::splat(0x0).plus_product(c[0], d[8].reread()).plus_product(c[1], d[7].reread()).plus_product(c[2], d[6].reread()).plus_product(c[3], d[5].reread()).plus_product(c[4], d[4].reread()).plus_product(c[5], d[3].reread()).plus_product(c[6], d[2].reread()).plus_product(c[7], d[1].reread()).plus_product(c[8], d[0].reread())).pinned();
        let v90 = V::splat(0x3939007aba37fc16).minus(V::splat(0x0).plus_product(c[1], d[8].reread()).plus_product(c[2], d[7].reread()).plus_product(c[3], d[6].reread()).plus_product(c[4], d[5].reread()).plus_product(c[5], d[4].reread()).plus_product(c[6], d[3].reread()).plus_product(c[7], d[2].reread()).plus_product(c[8], d[1].reread())).pinned();
        let v91 = V::splat(0x2d39007b7637fc19).minus(V::splat(0x0).plus_product(c[2], d[8].reread()).plus_product(c[3], d[7].reread()).plus_product(c[4], d[6].reread()).plus_product(c[5], d[5].reread()).plus_product(c[6], d[4].reread()).plus_product(c[7], d[3].reread()).plus_product(c[8], d[2].reread())).pinned();
        let v92 = V::splat(0x24f900047637f416).minus(V::splat(0x0).plus_product(c[3], d[8].reread()).plus_product(c[4], d[7].reread()).plus_product(c[5], d[6].reread()).plus_product(c[6], d[5].reread()).plus_product(c[7], d[4].reread()).plus_product(c[8], d[3].reread())).pinned();
        let v93 = V::splat(0x1cf8fffcf8380011).minus(V::splat(0x0).plus_product(c[4], d[8].reread()).plus_product(c[5], d[7].reread()).plus_product(c[6], d[6].reread()).plus_product(c[7], d[5].reread()).plus_product(c[8], d[4].reread())).pinned();
        let v94 = V::splat(0x14f8fffd7838000f).minus(V::splat(0x0).plus_product(c[5], d[8].reread()).plus_product(c[6], d[7].reread()).plus_product(c[7], d[6].reread()).plus_product(c[8], d[5].reread())).pinned();
        let v95 = V::splat(0xcf80ffdf828000d).minus(V::splat(0x0).plus_product(c[6], d[8].reread()).plus_product(c[7], d[7].reread()).plus_product(c[8], d[6].reread())).pinned();
        let v96 = V::splat(0x13f7ffe38c0000b).minus(V::splat(0x0).plus_product(c[7], d[8].reread()).plus_product(c[8], d[7].reread())).pinned();
        let v97 = V::splat(0x7ffffea000010).minus(V::splat(0x0).plus_product(c[8], d[8].reread())).pinned();
        let v98 = v81.plus_product(a[0], b[0].reread()).pinned();
        let v107 = v82.plus_product(a[0], b[1].reread()).plus_product(a[1], b[0].reread()).pinned();
        let v181 = v107.plus(v98.right(29)).pinned();
        let v116 = v83.plus_product(a[0], b[2].reread()).plus_product(a[1], b[1].reread()).plus_product(a[2], b[0].reread()).pinned();
        let v193 = v116.plus(v181.right(29)).pinned();
        let v125 = v84.plus_product(a[0], b[3].reread()).plus_product(a[1], b[2].reread()).plus_product(a[2], b[1].reread()).plus_product(a[3], b[0].reread()).pinned();
        let v179 = v98.and(V::splat(0x1fffffff)).pinned();
        let v205 = v125.plus(v179.left(9)).plus(v193.right(29)).pinned();
        let v134 = v85.plus_product(a[0], b[4].reread()).plus_product(a[1], b[3].reread()).plus_product(a[2], b[2].reread()).plus_product(a[3], b[1].reread()).plus_product(a[4], b[0].reread()).pinned();
        let v191 = v181.and(V::splat(0x1fffffff)).pinned();
        let v217 = v134.plus(v191.left(9)).plus(v205.right(29)).pinned();
        let v143 = v86.plus_product(a[0], b[5].reread()).plus_product(a[1], b[4].reread()).plus_product(a[2], b[3].reread()).plus_product(a[3], b[2].reread()).plus_product(a[4], b[1].reread()).plus_product(a[5], b[0].reread()).pinned();
        let v203 = v193.and(V::splat(0x1fffffff)).pinned();
        let v229 = v143.plus(v203.left(9)).plus(v217.right(29)).pinned();
        let v152 = v87.plus_product(a[0], b[6].reread()).plus_product(a[1], b[5].reread()).plus_product(a[2], b[4].reread()).plus_product(a[3], b[3].reread()).plus_product(a[4], b[2].reread()).plus_product(a[5], b[1].reread()).plus_product(a[6], b[0].reread()).pinned();
        let v215 = v205.and(V::splat(0x1fffffff)).pinned();
        let v241 = v152.plus(v179.left(18)).plus(v215.left(9)).plus(v229.right(29)).pinned();
        let v161 = v88.plus_product(a[0], b[7].reread()).plus_product(a[1], b[6].reread()).plus_product(a[2], b[5].reread()).plus_product(a[3], b[4].reread()).plus_product(a[4], b[3].reread()).plus_product(a[5], b[2].reread()).plus_product(a[6], b[1].reread()).plus_product(a[7], b[0].reread()).pinned();
        let v227 = v217.and(V::splat(0x1fffffff)).pinned();
        let v253 = v161.plus(v179.xor(V::splat(0x1fffffff)).left(21)).plus(v191.left(18)).plus(v227.left(9)).plus(v241.right(29)).pinned();
        let v170 = v89.plus_product(a[0], b[8].reread()).plus_product(a[1], b[7].reread()).plus_product(a[2], b[6].reread()).plus_product(a[3], b[5].reread()).plus_product(a[4], b[4].reread()).plus_product(a[5], b[3].reread()).plus_product(a[6], b[2].reread()).plus_product(a[7], b[1].reread()).plus_product(a[8], b[0].reread()).pinned();
        let v239 = v229.and(V::splat(0x1fffffff)).pinned();
        let v265 = v170.plus(v179.left(24)).plus(v191.xor(V::splat(0x1fffffff)).left(21)).plus(v203.left(18)).plus(v239.left(9)).plus(v253.right(29)).pinned();
        let v171 = v90.plus_product(a[1], b[8].reread()).plus_product(a[2], b[7].reread()).plus_product(a[3], b[6].reread()).plus_product(a[4], b[5].reread()).plus_product(a[5], b[4].reread()).plus_product(a[6], b[3].reread()).plus_product(a[7], b[2].reread()).plus_product(a[8], b[1].reread()).pinned();
        let v251 = v241.and(V::splat(0x1fffffff)).pinned();
        let v277 = v171.plus(v191.left(24)).plus(v203.xor(V::splat(0x1fffffff)).left(21)).plus(v215.left(18)).plus(v251.left(9)).plus(v265.right(29)).pinned();
        let v172 = v91.plus_product(a[2], b[8].reread()).plus_product(a[3], b[7].reread()).plus_product(a[4], b[6].reread()).plus_product(a[5], b[5].reread()).plus_product(a[6], b[4].reread()).plus_product(a[7], b[3].reread()).plus_product(a[8], b[2].reread()).pinned();
        let v263 = v253.and(V::splat(0x1fffffff)).pinned();
        let v288 = v172.plus(v203.left(24)).plus(v215.xor(V::splat(0x1fffffff)).left(21)).plus(v227.left(18)).plus(v263.left(9)).plus(v277.right(29)).pinned();
        let v173 = v92.plus_product(a[3], b[8].reread()).plus_product(a[4], b[7].reread()).plus_product(a[5], b[6].reread()).plus_product(a[6], b[5].reread()).plus_product(a[7], b[4].reread()).plus_product(a[8], b[3].reread()).pinned();
        let v275 = v265.and(V::splat(0x1fffffff)).pinned();
        let v291 = v173.plus(v215.left(24)).plus(v227.xor(V::splat(0x1fffffff)).left(21)).plus(v239.left(18)).plus(v275.left(9)).plus(v288.right(29)).pinned();
        let v174 = v93.plus_product(a[4], b[8].reread()).plus_product(a[5], b[7].reread()).plus_product(a[6], b[6].reread()).plus_product(a[7], b[5].reread()).plus_product(a[8], b[4].reread()).pinned();
        let v294 = v174.plus(v227.left(24)).plus(v239.xor(V::splat(0x1fffffff)).left(21)).plus(v251.left(18)).plus(v291.right(29)).pinned();
        let v175 = v94.plus_product(a[5], b[8].reread()).plus_product(a[6], b[7].reread()).plus_product(a[7], b[6].reread()).plus_product(a[8], b[5].reread()).pinned();
        let v297 = v175.plus(v239.left(24)).plus(v251.xor(V::splat(0x1fffffff)).left(21)).plus(v263.left(18)).plus(v294.right(29)).pinned();
        let v176 = v95.plus_product(a[6], b[8].reread()).plus_product(a[7], b[7].reread()).plus_product(a[8], b[6].reread()).pinned();
        let v300 = v176.plus(v251.left(24)).plus(v263.xor(V::splat(0x1fffffff)).left(21)).plus(v275.left(18)).plus(v297.right(29)).pinned();
        let v177 = v96.plus_product(a[7], b[8].reread()).plus_product(a[8], b[7].reread()).pinned();
        let v303 = v177.plus(v263.left(24)).plus(v275.xor(V::splat(0x1fffffff)).left(21)).plus(v300.right(29)).pinned();
        let v178 = v97.plus_product(a[8], b[8].reread()).pinned();
        let v306 = v178.plus(v275.left(24)).plus(v303.right(29)).pinned();
        [
            v277.and(V::splat(0x1fffffff)),
            v288.and(V::splat(0x1fffffff)),
            v291.and(V::splat(0x1fffffff)),
            v294.and(V::splat(0x1fffffff)),
            v297.and(V::splat(0x1fffffff)),
            v300.and(V::splat(0x1fffffff)),
            v303.and(V::splat(0x1fffffff)),
            v306.and(V::splat(0x1fffffff)),
            v306.right(29),
        ]
    }
    #[inline(always)]
    fn mul_sub_square<V: Vector>(a: &[V; 9], b: &[V; 9], c: &[V; 9]) -> [V; 9] {
        let v53 = V::splat(0x3ffffffe004fff7).minus(V::splat(0x0).plus_product(c[0], c[0])).pinned();
        let v0 = c[0].plus(c[0]).pinned();
        let v54 = V::splat(0x7ffffff8027c101).minus(V::splat(0x0).plus_product(v0, c[1])).pinned();
        let v55 = V::splat(0xbffffff413e0903).minus(V::splat(0x0).plus_product(v0, c[2]).plus_product(c[1], c[1])).pinned();
        let v9 = c[1].plus(c[1]).pinned();
        let v56 = V::splat(0xfffffff1ff05a04).minus(V::splat(0x0).plus_product(v0, c[3]).plus_product(v9, c[2])).pinned();
        let v57 = V::splat(0x13fffffed0004004).minus(V::splat(0x0).plus_product(v0, c[4]).plus_product(v9, c[3]).plus_product(c[2], c[2])).pinned();
        let v17 = c[2].plus(c[2]).pinned();
        let v58 = V::splat(0x17fffffea3f00003).minus(V::splat(0x0).plus_product(v0, c[5]).plus_product(v9, c[4]).plus_product(v17, c[3])).pinned();
        let v59 = V::splat(0x1bfffffe5f13ffde).minus(V::splat(0x0).plus_product(v0, c[6]).plus_product(v9, c[5]).plus_product(v17, c[4]).plus_product(c[3], c[3])).pinned();
        let v24 = c[3].plus(c[3]).pinned();
        let v60 = V::splat(0x1ffffffe31fffe29).minus(V::splat(0x0).plus_product(v0, c[7]).plus_product(v9, c[6]).plus_product(v17, c[5]).plus_product(v24, c[4])).pinned();
        let v61 = V::splat(0x1c7ffffd7d00001f).minus(V::splat(0x0).plus_product(v0, c[8]).plus_product(v9, c[7]).plus_product(v17, c[6]).plus_product(v24, c[5]).plus_product(c[4], c[4])).pinned();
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
        let v79 = v54.plus_product(a[0], b[1].reread()).plus_product(a[1], b[0].reread()).pinned();
        let v153 = v79.plus(v70.right(29)).pinned();
        let v88 = v55.plus_product(a[0], b[2].reread()).plus_product(a[1], b[1].reread()).plus_product(a[2], b[0].reread()).pinned();
        let v165 = v88.plus(v153.right(29)).pinned();
        let v97 = v56.plus_product(a[0], b[3].reread()).plus_product(a[1], b[2].reread()).plus_product(a[2], b[1].reread()).plus_product(a[3], b[0].reread()).pinned();
        let v151 = v70.and(V::splat(0x1fffffff)).pinned();
        let v177 = v97.plus(v151.left(9)).plus(v165.right(29)).pinned();
        let v106 = v57.plus_product(a[0], b[4].reread()).plus_product(a[1], b[3].reread()).plus_product(a[2], b[2].reread()).plus_product(a[3], b[1].reread()).plus_product(a[4], b[0].reread()).pinned();
        let v163 = v153.and(V::splat(0x1fffffff)).pinned();
        let v189 = v106.plus(v163.left(9)).plus(v177.right(29)).pinned();
        let v115 = v58.plus_product(a[0], b[5].reread()).plus_product(a[1], b[4].reread()).plus_product(a[2], b[3].reread()).plus_product(a[3], b[2].reread()).plus_product(a[4], b[1].reread()).plus_product(a[5], b[0].reread()).pinned();
        let v175 = v165.and(V::splat(0x1fffffff)).pinned();
        let v201 = v115.plus(v175.left(9)).plus(v189.right(29)).pinned();
        let v124 = v59.plus_product(a[0], b[6].reread()).plus_product(a[1], b[5].reread()).plus_product(a[2], b[4].reread()).plus_product(a[3], b[3].reread()).plus_product(a[4], b[2].reread()).plus_product(a[5], b[1].reread()).plus_product(a[6], b[0].reread()).pinned();
        let v187 = v177.and(V::splat(0x1fffffff)).pinned();
        let v213 = v124.plus(v151.left(18)).plus(v187.left(9)).plus(v201.right(29)).pinned();
        let v133 = v60.plus_product(a[0], b[7].reread()).plus_product(a[1], b[6].reread()).plus_product(a[2], b[5].reread()).plus_product(a[3], b[4].reread()).plus_product(a[4], b[3].reread()).plus_product(a[5], b[2].reread()).plus_product(a[6], b[1].reread()).plus_product(a[7], b[0].reread()).pinned();
        let v199 = v189.and(V::splat(0x1fffffff)).pinned();
        let v225 = v133.plus(v151.xor(V::splat(0x1fffffff)).left(21)).plus(v163.left(18)).plus(v199.left(9)).plus(v213.right(29)).pinned();
        let v142 = v61.plus_product(a[0], b[8].reread()).plus_product(a[1], b[7].reread()).plus_product(a[2], b[6].reread()).plus_product(a[3], b[5].reread()).plus_product(a[4], b[4].reread()).plus_product(a[5], b[3].reread()).plus_product(a[6], b[2].reread()).plus_product(a[7], b[1].reread()).plus_product(a[8], b[0].reread()).pinned();
        let v211 = v201.and(V::splat(0x1fffffff)).pinned();
        let v237 = v142.plus(v151.left(24)).plus(v163.xor(V::splat(0x1fffffff)).left(21)).plus(v175.left(18)).plus(v211.left(9)).plus(v225.right(29)).pinned();
        let v143 = v62.plus_product(a[1], b[8].reread()).plus_product(a[2], b[7].reread()).plus_product(a[3], b[6].reread()).plus_product(a[4], b[5].reread()).plus_product(a[5], b[4].reread()).plus_product(a[6], b[3].reread()).plus_product(a[7], b[2].reread()).plus_product(a[8], b[1].reread()).pinned();
        let v223 = v213.and(V::splat(0x1fffffff)).pinned();
        let v249 = v143.plus(v163.left(24)).plus(v175.xor(V::splat(0x1fffffff)).left(21)).plus(v187.left(18)).plus(v223.left(9)).plus(v237.right(29)).pinned();
        let v144 = v63.plus_product(a[2], b[8].reread()).plus_product(a[3], b[7].reread()).plus_product(a[4], b[6].reread()).plus_product(a[5], b[5].reread()).plus_product(a[6], b[4].reread()).plus_product(a[7], b[3].reread()).plus_product(a[8], b[2].reread()).pinned();
        let v235 = v225.and(V::splat(0x1fffffff)).pinned();
        let v260 = v144.plus(v175.left(24)).plus(v187.xor(V::splat(0x1fffffff)).left(21)).plus(v199.left(18)).plus(v235.left(9)).plus(v249.right(29)).pinned();
        let v145 = v64.plus_product(a[3], b[8].reread()).plus_product(a[4], b[7].reread()).plus_product(a[5], b[6].reread()).plus_product(a[6], b[5].reread()).plus_product(a[7], b[4].reread()).plus_product(a[8], b[3].reread()).pinned();
        let v247 = v237.and(V::splat(0x1fffffff)).pinned();
        let v263 = v145.plus(v187.left(24)).plus(v199.xor(V::splat(0x1fffffff)).left(21)).plus(v211.left(18)).plus(v247.left(9)).plus(v260.right(29)).pinned();
        let v146 = v65.plus_product(a[4], b[8].reread()).plus_product(a[5], b[7].reread()).plus_product(a[6], b[6].reread()).plus_product(a[7], b[5].reread()).plus_product(a[8], b[4].reread()).pinned();
        let v266 = v146.plus(v199.left(24)).plus(v211.xor(V::splat(0x1fffffff)).left(21)).plus(v223.left(18)).plus(v263.right(29)).pinned();
        let v147 = v66.plus_product(a[5], b[8].reread()).plus_product(a[6], b[7].reread()).plus_product(a[7], b[6].reread()).plus_product(a[8], b[5].reread()).pinned();
        let v269 = v147.plus(v211.left(24)).plus(v223.xor(V::splat(0x1fffffff)).left(21)).plus(v235.left(18)).plus(v266.right(29)).pinned();
        let v148 = v67.plus_product(a[6], b[8].reread()).plus_product(a[7], b[7].reread()).plus_product(a[8], b[6].reread()).pinned();
        let v272 = v148.plus(v223.left(24)).plus(v235.xor(V::splat(0x1fffffff)).left(21)).plus(v247.left(18)).plus(v269.right(29)).pinned();
        let v149 = v68.plus_product(a[7], b[8].reread()).plus_product(a[8], b[7].reread()).pinned();
        let v275 = v149.plus(v235.left(24)).plus(v247.xor(V::splat(0x1fffffff)).left(21)).plus(v272.right(29)).pinned();
        let v150 = v69.plus_product(a[8], b[8].reread()).pinned();
        let v278 = v150.plus(v247.left(24)).plus(v275.right(29)).pinned();
        [
            v249.and(V::splat(0x1fffffff)),
            v260.and(V::splat(0x1fffffff)),
            v263.and(V::splat(0x1fffffff)),
            v266.and(V::splat(0x1fffffff)),
            v269.and(V::splat(0x1fffffff)),
            v272.and(V::splat(0x1fffffff)),
            v275.and(V::splat(0x1fffffff)),
            v278.and(V::splat(0x1fffffff)),
            v278.right(29),
        ]
    }
}
