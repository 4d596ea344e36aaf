// Written by tools/fieldgen; change that and run `make generate`.
//! Montgomery arithmetic modulo 0xfffffffeffffffffffffffffffffffffffffffff00000000ffffffffffffffff
//! on 9x29 limbs, with R = 2^261.
//!
//! Largest tight limbs: 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffd
//! Largest loose limbs: 0x3ffffffe, 0x5fffffff, 0x4000007d, 0x5ffffbfe, 0x5ffffffd, 0x5ffffffd, 0x5ffffffd, 0x5fbffffd, 0x3fffffb
//!
//! `add`, `sub` and `three_halves` take tight elements and give loose ones. `mul`,
//! `square` and `tighten` take loose and give tight. `sub_both` takes and gives tight.
#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]

use crate::ct::opaque;
use crate::field::narrow::Radix29;

impl Radix29 for super::moduli::Sm2P {
    #[inline(always)]
    fn add(a: &[u32; 9], b: &[u32; 9]) -> [u32; 9] {
        [
            (u64::from(a[0]) + u64::from(b[0])) as u32,
            (u64::from(a[1]) + u64::from(b[1])) as u32,
            (u64::from(a[2]) + u64::from(b[2])) as u32,
            (u64::from(a[3]) + u64::from(b[3])) as u32,
            (u64::from(a[4]) + u64::from(b[4])) as u32,
            (u64::from(a[5]) + u64::from(b[5])) as u32,
            (u64::from(a[6]) + u64::from(b[6])) as u32,
            (u64::from(a[7]) + u64::from(b[7])) as u32,
            (u64::from(a[8]) + u64::from(b[8])) as u32,
        ]
    }
    #[inline(always)]
    fn sub(a: &[u32; 9], b: &[u32; 9]) -> [u32; 9] {
        let v9 = ((u64::from(a[0]) + 0x3ffffffe_u64) - u64::from(b[0]));
        [
            (v9 & 0x1fffffff) as u32,
            (((u64::from(a[1]) + 0x3ffffffe_u64) - u64::from(b[1])) + (v9 >> 29)) as u32,
            ((u64::from(a[2]) + 0x2000007e_u64) - u64::from(b[2])) as u32,
            ((u64::from(a[3]) + 0x3ffffbff_u64) - u64::from(b[3])) as u32,
            ((u64::from(a[4]) + 0x3ffffffe_u64) - u64::from(b[4])) as u32,
            ((u64::from(a[5]) + 0x3ffffffe_u64) - u64::from(b[5])) as u32,
            ((u64::from(a[6]) + 0x3ffffffe_u64) - u64::from(b[6])) as u32,
            ((u64::from(a[7]) + 0x3fbffffe_u64) - u64::from(b[7])) as u32,
            ((u64::from(a[8]) + 0x1fffffe_u64) - u64::from(b[8])) as u32,
        ]
    }
    #[inline(always)]
    fn three_halves(a: &[u32; 9]) -> [u32; 9] {
        let v0 = (u64::from(a[0]) & 0x1);
        let v12 = ((u64::from(a[0]) + (u64::from(a[0]) >> 1)) + ((u64::from(a[1]) & 0x1) << 28));
        let v58 = (((u64::from(a[1]) + (u64::from(a[1]) >> 1)) + ((u64::from(a[2]) & 0x1) << 28)) + (v12 >> 29));
        let v61 = ((((u64::from(a[2]) + (u64::from(a[2]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x20)) + ((u64::from(a[3]) & 0x1) << 28)) + (v58 >> 29));
        let v64 = ((((u64::from(a[3]) + (u64::from(a[3]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffff00)) + ((u64::from(a[4]) & 0x1) << 28)) + (v61 >> 29));
        let v67 = ((((u64::from(a[4]) + (u64::from(a[4]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[5]) & 0x1) << 28)) + (v64 >> 29));
        let v70 = ((((u64::from(a[5]) + (u64::from(a[5]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[6]) & 0x1) << 28)) + (v67 >> 29));
        let v73 = ((((u64::from(a[6]) + (u64::from(a[6]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[7]) & 0x1) << 28)) + (v70 >> 29));
        let v76 = ((((u64::from(a[7]) + (u64::from(a[7]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fefffff)) + ((u64::from(a[8]) & 0x1) << 28)) + (v73 >> 29));
        [
            (v12 & 0x1fffffff) as u32,
            (v58 & 0x1fffffff) as u32,
            (v61 & 0x1fffffff) as u32,
            (v64 & 0x1fffffff) as u32,
            (v67 & 0x1fffffff) as u32,
            (v70 & 0x1fffffff) as u32,
            (v73 & 0x1fffffff) as u32,
            (v76 & 0x1fffffff) as u32,
            (((u64::from(a[8]) + (u64::from(a[8]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x7fffff)) + (v76 >> 29)) as u32,
        ]
    }
    #[inline(always)]
    fn sub_both(a: &[u32; 9], b: &[u32; 9], c: &[u32; 9]) -> [u32; 9] {
        let v26 = (((u64::from(a[8]) + 0x3fffffd_u64) - u64::from(b[8])) - u64::from(c[8]));
        let v51 = (v26 >> 24);
        let v53 = ((((u64::from(a[0]) + 0x5ffffffc_u64) - u64::from(b[0])) - u64::from(c[0])) + v51 * 0x1_u64);
        let v58 = ((((u64::from(a[1]) + 0x5ffffffd_u64) - u64::from(b[1])) - u64::from(c[1])) + (v53 >> 29));
        let v61 = (((((u64::from(a[2]) + 0x400000fd_u64) - u64::from(b[2])) - u64::from(c[2])) + v51 * 0x1fffffc0_u64) + (v58 >> 29));
        let v64 = (((((u64::from(a[3]) + 0x5ffff7fe_u64) - u64::from(b[3])) - u64::from(c[3])) + v51 * 0x1ff_u64) + (v61 >> 29));
        let v67 = ((((u64::from(a[4]) + 0x5ffffffd_u64) - u64::from(b[4])) - u64::from(c[4])) + (v64 >> 29));
        let v70 = ((((u64::from(a[5]) + 0x5ffffffd_u64) - u64::from(b[5])) - u64::from(c[5])) + (v67 >> 29));
        let v73 = ((((u64::from(a[6]) + 0x5ffffffd_u64) - u64::from(b[6])) - u64::from(c[6])) + (v70 >> 29));
        let v76 = (((((u64::from(a[7]) + 0x5f7ffffd_u64) - u64::from(b[7])) - u64::from(c[7])) + v51 * 0x200000_u64) + (v73 >> 29));
        [
            (v53 & 0x1fffffff) as u32,
            (v58 & 0x1fffffff) as u32,
            (v61 & 0x1fffffff) as u32,
            (v64 & 0x1fffffff) as u32,
            (v67 & 0x1fffffff) as u32,
            (v70 & 0x1fffffff) as u32,
            (v73 & 0x1fffffff) as u32,
            (v76 & 0x1fffffff) as u32,
            ((v26 & 0xffffff) + (v76 >> 29)) as u32,
        ]
    }
    #[inline(never)]
    fn mul(a: &[u32; 9], b: &[u32; 9]) -> [u32; 9] {
        let v0 = (0x1fffff9f_u64 + u64::from(a[0]) * u64::from(b[0]));
        let v81 = (v0 & 0x1fffffff);
        let v83 = (((0x1ffffcff_u64 + u64::from(a[0]) * u64::from(b[1])) + u64::from(a[1]) * u64::from(b[0])) + (v0 >> 29));
        let v84 = (v81 ^ 0x1fffffff);
        let v89 = (v83 & 0x1fffffff);
        let v91 = (((((0x3f_u64 + u64::from(a[0]) * u64::from(b[2])) + u64::from(a[1]) * u64::from(b[1])) + u64::from(a[2]) * u64::from(b[0])) + v81 * 0x40_u64) + (v83 >> 29));
        let v92 = (v89 ^ 0x1fffffff);
        let v97 = (v91 & 0x1fffffff);
        let v99 = (((((((0x1fff8000_u64 + u64::from(a[0]) * u64::from(b[3])) + u64::from(a[1]) * u64::from(b[2])) + u64::from(a[2]) * u64::from(b[1])) + u64::from(a[3]) * u64::from(b[0])) + v84 * 0x200_u64) + v89 * 0x40_u64) + (v91 >> 29));
        let v100 = (v97 ^ 0x1fffffff);
        let v105 = (v99 & 0x1fffffff);
        let v107 = ((((((((0x1ffdffff_u64 + u64::from(a[0]) * u64::from(b[4])) + u64::from(a[1]) * u64::from(b[3])) + u64::from(a[2]) * u64::from(b[2])) + u64::from(a[3]) * u64::from(b[1])) + u64::from(a[4]) * u64::from(b[0])) + v92 * 0x200_u64) + v97 * 0x40_u64) + (v99 >> 29));
        let v108 = (v105 ^ 0x1fffffff);
        let v113 = (v107 & 0x1fffffff);
        let v115 = (((((((((0x1fdfffff_u64 + u64::from(a[0]) * u64::from(b[5])) + u64::from(a[1]) * u64::from(b[4])) + u64::from(a[2]) * u64::from(b[3])) + u64::from(a[3]) * u64::from(b[2])) + u64::from(a[4]) * u64::from(b[1])) + u64::from(a[5]) * u64::from(b[0])) + v100 * 0x200_u64) + v105 * 0x40_u64) + (v107 >> 29));
        let v116 = (v113 ^ 0x1fffffff);
        let v121 = (v115 & 0x1fffffff);
        let v123 = ((((((((((0x1effffff_u64 + u64::from(a[0]) * u64::from(b[6])) + u64::from(a[1]) * u64::from(b[5])) + u64::from(a[2]) * u64::from(b[4])) + u64::from(a[3]) * u64::from(b[3])) + u64::from(a[4]) * u64::from(b[2])) + u64::from(a[5]) * u64::from(b[1])) + u64::from(a[6]) * u64::from(b[0])) + v108 * 0x200_u64) + v113 * 0x40_u64) + (v115 >> 29));
        let v124 = (v121 ^ 0x1fffffff);
        let v129 = (v123 & 0x1fffffff);
        let v131 = ((((((((((((0xfffffff_u64 + u64::from(a[0]) * u64::from(b[7])) + u64::from(a[1]) * u64::from(b[6])) + u64::from(a[2]) * u64::from(b[5])) + u64::from(a[3]) * u64::from(b[4])) + u64::from(a[4]) * u64::from(b[3])) + u64::from(a[5]) * u64::from(b[2])) + u64::from(a[6]) * u64::from(b[1])) + u64::from(a[7]) * u64::from(b[0])) + v84 * 0x200000_u64) + v116 * 0x200_u64) + v121 * 0x40_u64) + (v123 >> 29));
        let v132 = (v129 ^ 0x1fffffff);
        let v137 = (v131 & 0x1fffffff);
        let v139 = ((((((((((((((0xffffff_u64 + u64::from(a[0]) * u64::from(b[8])) + u64::from(a[1]) * u64::from(b[7])) + u64::from(a[2]) * u64::from(b[6])) + u64::from(a[3]) * u64::from(b[5])) + u64::from(a[4]) * u64::from(b[4])) + u64::from(a[5]) * u64::from(b[3])) + u64::from(a[6]) * u64::from(b[2])) + u64::from(a[7]) * u64::from(b[1])) + u64::from(a[8]) * u64::from(b[0])) + v81 * 0x1000000_u64) + v92 * 0x200000_u64) + v124 * 0x200_u64) + v129 * 0x40_u64) + (v131 >> 29));
        let v140 = (v137 ^ 0x1fffffff);
        let v145 = (v139 & 0x1fffffff);
        let v147 = (((((((((((((0x0_u64 + u64::from(a[1]) * u64::from(b[8])) + u64::from(a[2]) * u64::from(b[7])) + u64::from(a[3]) * u64::from(b[6])) + u64::from(a[4]) * u64::from(b[5])) + u64::from(a[5]) * u64::from(b[4])) + u64::from(a[6]) * u64::from(b[3])) + u64::from(a[7]) * u64::from(b[2])) + u64::from(a[8]) * u64::from(b[1])) + v89 * 0x1000000_u64) + v100 * 0x200000_u64) + v132 * 0x200_u64) + v137 * 0x40_u64) + (v139 >> 29));
        let v148 = (v145 ^ 0x1fffffff);
        let v154 = ((((((((((((0x0_u64 + u64::from(a[2]) * u64::from(b[8])) + u64::from(a[3]) * u64::from(b[7])) + u64::from(a[4]) * u64::from(b[6])) + u64::from(a[5]) * u64::from(b[5])) + u64::from(a[6]) * u64::from(b[4])) + u64::from(a[7]) * u64::from(b[3])) + u64::from(a[8]) * u64::from(b[2])) + v97 * 0x1000000_u64) + v108 * 0x200000_u64) + v140 * 0x200_u64) + v145 * 0x40_u64) + (v147 >> 29));
        let v157 = ((((((((((0x0_u64 + u64::from(a[3]) * u64::from(b[8])) + u64::from(a[4]) * u64::from(b[7])) + u64::from(a[5]) * u64::from(b[6])) + u64::from(a[6]) * u64::from(b[5])) + u64::from(a[7]) * u64::from(b[4])) + u64::from(a[8]) * u64::from(b[3])) + v105 * 0x1000000_u64) + v116 * 0x200000_u64) + v148 * 0x200_u64) + (v154 >> 29));
        let v160 = ((((((((0x0_u64 + u64::from(a[4]) * u64::from(b[8])) + u64::from(a[5]) * u64::from(b[7])) + u64::from(a[6]) * u64::from(b[6])) + u64::from(a[7]) * u64::from(b[5])) + u64::from(a[8]) * u64::from(b[4])) + v113 * 0x1000000_u64) + v124 * 0x200000_u64) + (v157 >> 29));
        let v163 = (((((((0x0_u64 + u64::from(a[5]) * u64::from(b[8])) + u64::from(a[6]) * u64::from(b[7])) + u64::from(a[7]) * u64::from(b[6])) + u64::from(a[8]) * u64::from(b[5])) + v121 * 0x1000000_u64) + v132 * 0x200000_u64) + (v160 >> 29));
        let v166 = ((((((0x0_u64 + u64::from(a[6]) * u64::from(b[8])) + u64::from(a[7]) * u64::from(b[7])) + u64::from(a[8]) * u64::from(b[6])) + v129 * 0x1000000_u64) + v140 * 0x200000_u64) + (v163 >> 29));
        let v169 = (((((0x0_u64 + u64::from(a[7]) * u64::from(b[8])) + u64::from(a[8]) * u64::from(b[7])) + v137 * 0x1000000_u64) + v148 * 0x200000_u64) + (v166 >> 29));
        let v172 = (((0x0_u64 + u64::from(a[8]) * u64::from(b[8])) + v145 * 0x1000000_u64) + (v169 >> 29));
        [
            (v147 & 0x1fffffff) as u32,
            (v154 & 0x1fffffff) as u32,
            (v157 & 0x1fffffff) as u32,
            (v160 & 0x1fffffff) as u32,
            (v163 & 0x1fffffff) as u32,
            (v166 & 0x1fffffff) as u32,
            (v169 & 0x1fffffff) as u32,
            (v172 & 0x1fffffff) as u32,
            (v172 >> 29) as u32,
        ]
    }
    #[inline(never)]
    fn square(a: &[u32; 9]) -> [u32; 9] {
        let v0 = (0x1ffffe7f_u64 + u64::from(a[0]) * u64::from(a[1]));
        let v1 = (0x3f_u64 + u64::from(a[0]) * u64::from(a[2]));
        let v8 = ((0x1fffbf00_u64 + u64::from(a[0]) * u64::from(a[3])) + u64::from(a[1]) * u64::from(a[2]));
        let v9 = ((0x1ffeffff_u64 + u64::from(a[0]) * u64::from(a[4])) + u64::from(a[1]) * u64::from(a[3]));
        let v15 = (((0x1fefffff_u64 + u64::from(a[0]) * u64::from(a[5])) + u64::from(a[1]) * u64::from(a[4])) + u64::from(a[2]) * u64::from(a[3]));
        let v16 = (((0x1f7fffff_u64 + u64::from(a[0]) * u64::from(a[6])) + u64::from(a[1]) * u64::from(a[5])) + u64::from(a[2]) * u64::from(a[4]));
        let v21 = ((((0x17efffff_u64 + u64::from(a[0]) * u64::from(a[7])) + u64::from(a[1]) * u64::from(a[6])) + u64::from(a[2]) * u64::from(a[5])) + u64::from(a[3]) * u64::from(a[4]));
        let v22 = ((((0xffffff_u64 + u64::from(a[0]) * u64::from(a[8])) + u64::from(a[1]) * u64::from(a[7])) + u64::from(a[2]) * u64::from(a[6])) + u64::from(a[3]) * u64::from(a[5]));
        let v26 = ((((0x0_u64 + u64::from(a[1]) * u64::from(a[8])) + u64::from(a[2]) * u64::from(a[7])) + u64::from(a[3]) * u64::from(a[6])) + u64::from(a[4]) * u64::from(a[5]));
        let v27 = (((0x0_u64 + u64::from(a[2]) * u64::from(a[8])) + u64::from(a[3]) * u64::from(a[7])) + u64::from(a[4]) * u64::from(a[6]));
        let v30 = (((0x0_u64 + u64::from(a[3]) * u64::from(a[8])) + u64::from(a[4]) * u64::from(a[7])) + u64::from(a[5]) * u64::from(a[6]));
        let v31 = ((0x0_u64 + u64::from(a[4]) * u64::from(a[8])) + u64::from(a[5]) * u64::from(a[7]));
        let v33 = ((0x0_u64 + u64::from(a[5]) * u64::from(a[8])) + u64::from(a[6]) * u64::from(a[7]));
        let v34 = (0x0_u64 + u64::from(a[6]) * u64::from(a[8]));
        let v35 = (0x0_u64 + u64::from(a[7]) * u64::from(a[8]));
        let v52 = ((0x1fffffcf_u64 + 0x1fffffcf_u64) + u64::from(a[0]) * u64::from(a[0]));
        let v61 = (v52 & 0x1fffffff);
        let v63 = ((v0 + v0) + (v52 >> 29));
        let v64 = (v61 ^ 0x1fffffff);
        let v69 = (v63 & 0x1fffffff);
        let v71 = ((((v1 + v1) + u64::from(a[1]) * u64::from(a[1])) + v61 * 0x40_u64) + (v63 >> 29));
        let v72 = (v69 ^ 0x1fffffff);
        let v77 = (v71 & 0x1fffffff);
        let v79 = ((((v8 + v8) + v64 * 0x200_u64) + v69 * 0x40_u64) + (v71 >> 29));
        let v80 = (v77 ^ 0x1fffffff);
        let v85 = (v79 & 0x1fffffff);
        let v87 = (((((v9 + v9) + u64::from(a[2]) * u64::from(a[2])) + v72 * 0x200_u64) + v77 * 0x40_u64) + (v79 >> 29));
        let v88 = (v85 ^ 0x1fffffff);
        let v93 = (v87 & 0x1fffffff);
        let v95 = ((((v15 + v15) + v80 * 0x200_u64) + v85 * 0x40_u64) + (v87 >> 29));
        let v96 = (v93 ^ 0x1fffffff);
        let v101 = (v95 & 0x1fffffff);
        let v103 = (((((v16 + v16) + u64::from(a[3]) * u64::from(a[3])) + v88 * 0x200_u64) + v93 * 0x40_u64) + (v95 >> 29));
        let v104 = (v101 ^ 0x1fffffff);
        let v109 = (v103 & 0x1fffffff);
        let v111 = (((((v21 + v21) + v64 * 0x200000_u64) + v96 * 0x200_u64) + v101 * 0x40_u64) + (v103 >> 29));
        let v112 = (v109 ^ 0x1fffffff);
        let v117 = (v111 & 0x1fffffff);
        let v119 = (((((((v22 + v22) + u64::from(a[4]) * u64::from(a[4])) + v61 * 0x1000000_u64) + v72 * 0x200000_u64) + v104 * 0x200_u64) + v109 * 0x40_u64) + (v111 >> 29));
        let v120 = (v117 ^ 0x1fffffff);
        let v125 = (v119 & 0x1fffffff);
        let v127 = ((((((v26 + v26) + v69 * 0x1000000_u64) + v80 * 0x200000_u64) + v112 * 0x200_u64) + v117 * 0x40_u64) + (v119 >> 29));
        let v128 = (v125 ^ 0x1fffffff);
        let v134 = (((((((v27 + v27) + u64::from(a[5]) * u64::from(a[5])) + v77 * 0x1000000_u64) + v88 * 0x200000_u64) + v120 * 0x200_u64) + v125 * 0x40_u64) + (v127 >> 29));
        let v137 = (((((v30 + v30) + v85 * 0x1000000_u64) + v96 * 0x200000_u64) + v128 * 0x200_u64) + (v134 >> 29));
        let v140 = (((((v31 + v31) + u64::from(a[6]) * u64::from(a[6])) + v93 * 0x1000000_u64) + v104 * 0x200000_u64) + (v137 >> 29));
        let v143 = ((((v33 + v33) + v101 * 0x1000000_u64) + v112 * 0x200000_u64) + (v140 >> 29));
        let v146 = (((((v34 + v34) + u64::from(a[7]) * u64::from(a[7])) + v109 * 0x1000000_u64) + v120 * 0x200000_u64) + (v143 >> 29));
        let v149 = ((((v35 + v35) + v117 * 0x1000000_u64) + v128 * 0x200000_u64) + (v146 >> 29));
        let v152 = (((0x0_u64 + u64::from(a[8]) * u64::from(a[8])) + v125 * 0x1000000_u64) + (v149 >> 29));
        [
            (v127 & 0x1fffffff) as u32,
            (v134 & 0x1fffffff) as u32,
            (v137 & 0x1fffffff) as u32,
            (v140 & 0x1fffffff) as u32,
            (v143 & 0x1fffffff) as u32,
            (v146 & 0x1fffffff) as u32,
            (v149 & 0x1fffffff) as u32,
            (v152 & 0x1fffffff) as u32,
            (v152 >> 29) as u32,
        ]
    }
    #[inline(always)]
    fn tighten(a: &[u32; 9]) -> [u32; 9] {
        let v24 = (u64::from(a[8]) >> 24);
        let v26 = (u64::from(a[0]) + v24 * 0x1_u64);
        let v31 = (u64::from(a[1]) + (v26 >> 29));
        let v34 = ((u64::from(a[2]) + v24 * 0x1fffffc0_u64) + (v31 >> 29));
        let v37 = ((u64::from(a[3]) + v24 * 0x1ff_u64) + (v34 >> 29));
        let v40 = (u64::from(a[4]) + (v37 >> 29));
        let v43 = (u64::from(a[5]) + (v40 >> 29));
        let v46 = (u64::from(a[6]) + (v43 >> 29));
        let v49 = ((u64::from(a[7]) + v24 * 0x200000_u64) + (v46 >> 29));
        [
            (v26 & 0x1fffffff) as u32,
            (v31 & 0x1fffffff) as u32,
            (v34 & 0x1fffffff) as u32,
            (v37 & 0x1fffffff) as u32,
            (v40 & 0x1fffffff) as u32,
            (v43 & 0x1fffffff) as u32,
            (v46 & 0x1fffffff) as u32,
            (v49 & 0x1fffffff) as u32,
            ((u64::from(a[8]) & 0xffffff) + (v49 >> 29)) as u32,
        ]
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    const PAIRS: bool = true;
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    #[inline(always)]
    fn mul_pair([a, b, c, d]: [&[u32; 9]; 4]) -> [[u32; 9]; 2] {
        use crate::field::pair::{Factor, Pair};
        let (a, b) = (Factor::limbs(a, c), Factor::limbs(b, d));
        let v0 = Pair::splat(0x1fffff9f).plus(a[0].times(b[0]));
        let v81 = v0.and(0x1fffffff);
        let v83 = Pair::splat(0x1ffffcff).plus(a[0].times(b[1])).plus(a[1].times(b[0])).plus(v0.right(29));
        let v84 = v81.xor(0x1fffffff);
        let v89 = v83.and(0x1fffffff);
        let v91 = Pair::splat(0x3f).plus(a[0].times(b[2])).plus(a[1].times(b[1])).plus(a[2].times(b[0])).plus(v81.left(6)).plus(v83.right(29));
        let v92 = v89.xor(0x1fffffff);
        let v97 = v91.and(0x1fffffff);
        let v99 = Pair::splat(0x1fff8000).plus(a[0].times(b[3])).plus(a[1].times(b[2])).plus(a[2].times(b[1])).plus(a[3].times(b[0])).plus(v84.left(9)).plus(v89.left(6)).plus(v91.right(29));
        let v100 = v97.xor(0x1fffffff);
        let v105 = v99.and(0x1fffffff);
        let v107 = Pair::splat(0x1ffdffff).plus(a[0].times(b[4])).plus(a[1].times(b[3])).plus(a[2].times(b[2])).plus(a[3].times(b[1])).plus(a[4].times(b[0])).plus(v92.left(9)).plus(v97.left(6)).plus(v99.right(29));
        let v108 = v105.xor(0x1fffffff);
        let v113 = v107.and(0x1fffffff);
        let v115 = Pair::splat(0x1fdfffff).plus(a[0].times(b[5])).plus(a[1].times(b[4])).plus(a[2].times(b[3])).plus(a[3].times(b[2])).plus(a[4].times(b[1])).plus(a[5].times(b[0])).plus(v100.left(9)).plus(v105.left(6)).plus(v107.right(29));
        let v116 = v113.xor(0x1fffffff);
        let v121 = v115.and(0x1fffffff);
        let v123 = Pair::splat(0x1effffff).plus(a[0].times(b[6])).plus(a[1].times(b[5])).plus(a[2].times(b[4])).plus(a[3].times(b[3])).plus(a[4].times(b[2])).plus(a[5].times(b[1])).plus(a[6].times(b[0])).plus(v108.left(9)).plus(v113.left(6)).plus(v115.right(29));
        let v124 = v121.xor(0x1fffffff);
        let v129 = v123.and(0x1fffffff);
        let v131 = Pair::splat(0xfffffff).plus(a[0].times(b[7])).plus(a[1].times(b[6])).plus(a[2].times(b[5])).plus(a[3].times(b[4])).plus(a[4].times(b[3])).plus(a[5].times(b[2])).plus(a[6].times(b[1])).plus(a[7].times(b[0])).plus(v84.left(21)).plus(v116.left(9)).plus(v121.left(6)).plus(v123.right(29));
        let v132 = v129.xor(0x1fffffff);
        let v137 = v131.and(0x1fffffff);
        let v139 = Pair::splat(0xffffff).plus(a[0].times(b[8])).plus(a[1].times(b[7])).plus(a[2].times(b[6])).plus(a[3].times(b[5])).plus(a[4].times(b[4])).plus(a[5].times(b[3])).plus(a[6].times(b[2])).plus(a[7].times(b[1])).plus(a[8].times(b[0])).plus(v81.left(24)).plus(v92.left(21)).plus(v124.left(9)).plus(v129.left(6)).plus(v131.right(29));
        let v140 = v137.xor(0x1fffffff);
        let v145 = v139.and(0x1fffffff);
        let v147 = Pair::splat(0x0).plus(a[1].times(b[8])).plus(a[2].times(b[7])).plus(a[3].times(b[6])).plus(a[4].times(b[5])).plus(a[5].times(b[4])).plus(a[6].times(b[3])).plus(a[7].times(b[2])).plus(a[8].times(b[1])).plus(v89.left(24)).plus(v100.left(21)).plus(v132.left(9)).plus(v137.left(6)).plus(v139.right(29));
        let v148 = v145.xor(0x1fffffff);
        let v154 = Pair::splat(0x0).plus(a[2].times(b[8])).plus(a[3].times(b[7])).plus(a[4].times(b[6])).plus(a[5].times(b[5])).plus(a[6].times(b[4])).plus(a[7].times(b[3])).plus(a[8].times(b[2])).plus(v97.left(24)).plus(v108.left(21)).plus(v140.left(9)).plus(v145.left(6)).plus(v147.right(29));
        let v157 = Pair::splat(0x0).plus(a[3].times(b[8])).plus(a[4].times(b[7])).plus(a[5].times(b[6])).plus(a[6].times(b[5])).plus(a[7].times(b[4])).plus(a[8].times(b[3])).plus(v105.left(24)).plus(v116.left(21)).plus(v148.left(9)).plus(v154.right(29));
        let v160 = Pair::splat(0x0).plus(a[4].times(b[8])).plus(a[5].times(b[7])).plus(a[6].times(b[6])).plus(a[7].times(b[5])).plus(a[8].times(b[4])).plus(v113.left(24)).plus(v124.left(21)).plus(v157.right(29));
        let v163 = Pair::splat(0x0).plus(a[5].times(b[8])).plus(a[6].times(b[7])).plus(a[7].times(b[6])).plus(a[8].times(b[5])).plus(v121.left(24)).plus(v132.left(21)).plus(v160.right(29));
        let v166 = Pair::splat(0x0).plus(a[6].times(b[8])).plus(a[7].times(b[7])).plus(a[8].times(b[6])).plus(v129.left(24)).plus(v140.left(21)).plus(v163.right(29));
        let v169 = Pair::splat(0x0).plus(a[7].times(b[8])).plus(a[8].times(b[7])).plus(v137.left(24)).plus(v148.left(21)).plus(v166.right(29));
        let v172 = Pair::splat(0x0).plus(a[8].times(b[8])).plus(v145.left(24)).plus(v169.right(29));
        Pair::apart([
            v147.and(0x1fffffff),
            v154.and(0x1fffffff),
            v157.and(0x1fffffff),
            v160.and(0x1fffffff),
            v163.and(0x1fffffff),
            v166.and(0x1fffffff),
            v169.and(0x1fffffff),
            v172.and(0x1fffffff),
            v172.right(29),
        ])
    }
}
