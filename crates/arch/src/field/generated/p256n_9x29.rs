// Written by tools/fieldgen; change that and run `make generate`.
//! Montgomery arithmetic modulo 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551
//! on 9x29 limbs, with R = 2^261.
//!
//! Largest tight limbs: 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffff, 0x1fffffd
//! Largest loose limbs: 0x58c64aa1, 0x5b9cac2d, 0x4bcf4277, 0x5beab69a, 0x5ffff79a, 0x5ffffffd, 0x4007fffd, 0x5fbffffe, 0x3fffffb
//!
//! `add`, `sub` and `three_halves` take tight elements and give loose ones. `mul`,
//! `square` and `tighten` take loose and give tight. `sub_both` takes and gives tight.
#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]

use crate::ct::opaque;
use crate::field::narrow::Radix29;

impl Radix29 for super::moduli::P256N {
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
        [
            ((u64::from(a[0]) + 0x38c64aa2_u64) - u64::from(b[0])) as u32,
            ((u64::from(a[1]) + 0x3b9cac2e_u64) - u64::from(b[1])) as u32,
            ((u64::from(a[2]) + 0x2bcf4278_u64) - u64::from(b[2])) as u32,
            ((u64::from(a[3]) + 0x3beab69b_u64) - u64::from(b[3])) as u32,
            ((u64::from(a[4]) + 0x3ffff79b_u64) - u64::from(b[4])) as u32,
            ((u64::from(a[5]) + 0x3ffffffe_u64) - u64::from(b[5])) as u32,
            ((u64::from(a[6]) + 0x2007fffe_u64) - u64::from(b[6])) as u32,
            ((u64::from(a[7]) + 0x3fbfffff_u64) - u64::from(b[7])) as u32,
            ((u64::from(a[8]) + 0x1fffffe_u64) - u64::from(b[8])) as u32,
        ]
    }
    #[inline(always)]
    fn three_halves(a: &[u32; 9]) -> [u32; 9] {
        let v0 = (u64::from(a[0]) & 0x1);
        let v14 = (((u64::from(a[0]) + (u64::from(a[0]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1e3192a9)) + ((u64::from(a[1]) & 0x1) << 28));
        let v62 = ((((u64::from(a[1]) + (u64::from(a[1]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0xee72b0b)) + ((u64::from(a[2]) & 0x1) << 28)) + (v14 >> 29));
        let v65 = ((((u64::from(a[2]) + (u64::from(a[2]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x2f3d09e)) + ((u64::from(a[3]) & 0x1) << 28)) + (v62 >> 29));
        let v68 = ((((u64::from(a[3]) + (u64::from(a[3]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x6faada7)) + ((u64::from(a[4]) & 0x1) << 28)) + (v65 >> 29));
        let v71 = ((((u64::from(a[4]) + (u64::from(a[4]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1ffffde7)) + ((u64::from(a[5]) & 0x1) << 28)) + (v68 >> 29));
        let v74 = ((((u64::from(a[5]) + (u64::from(a[5]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1fffffff)) + ((u64::from(a[6]) & 0x1) << 28)) + (v71 >> 29));
        let v77 = ((((u64::from(a[6]) + (u64::from(a[6]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1ffff)) + ((u64::from(a[7]) & 0x1) << 28)) + (v74 >> 29));
        let v80 = ((((u64::from(a[7]) + (u64::from(a[7]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x1ff00000)) + ((u64::from(a[8]) & 0x1) << 28)) + (v77 >> 29));
        [
            (v14 & 0x1fffffff) as u32,
            (v62 & 0x1fffffff) as u32,
            (v65 & 0x1fffffff) as u32,
            (v68 & 0x1fffffff) as u32,
            (v71 & 0x1fffffff) as u32,
            (v74 & 0x1fffffff) as u32,
            (v77 & 0x1fffffff) as u32,
            (v80 & 0x1fffffff) as u32,
            (((u64::from(a[8]) + (u64::from(a[8]) >> 1)) + (opaque((v0 as u64).wrapping_neg()) as u64 & 0x7fffff)) + (v80 >> 29)) as u32,
        ]
    }
    #[inline(always)]
    fn sub_both(a: &[u32; 9], b: &[u32; 9], c: &[u32; 9]) -> [u32; 9] {
        let v26 = (((u64::from(a[8]) + 0x3fffffd_u64) - u64::from(b[8])) - u64::from(c[8]));
        let v51 = (v26 >> 24);
        let v53 = ((((u64::from(a[0]) + 0x518c9544_u64) - u64::from(b[0])) - u64::from(c[0])) + v51 * 0x39cdaaf_u64);
        let v61 = (((((u64::from(a[1]) + 0x5739585d_u64) - u64::from(b[1])) - u64::from(c[1])) + v51 * 0x231a9e8_u64) + (v53 >> 29));
        let v64 = (((((u64::from(a[2]) + 0x579e84f1_u64) - u64::from(b[2])) - u64::from(c[2])) + v51 * 0x1a185ec3_u64) + (v61 >> 29));
        let v67 = (((((u64::from(a[3]) + 0x57d56d36_u64) - u64::from(b[3])) - u64::from(c[3])) + v51 * 0x120aa4b1_u64) + (v64 >> 29));
        let v70 = (((((u64::from(a[4]) + 0x5fffef37_u64) - u64::from(b[4])) - u64::from(c[4])) + v51 * 0x431_u64) + (v67 >> 29));
        let v73 = ((((u64::from(a[5]) + 0x5ffffffd_u64) - u64::from(b[5])) - u64::from(c[5])) + (v70 >> 29));
        let v76 = (((((u64::from(a[6]) + 0x400ffffd_u64) - u64::from(b[6])) - u64::from(c[6])) + v51 * 0x1ffc0000_u64) + (v73 >> 29));
        let v79 = (((((u64::from(a[7]) + 0x5f7ffffe_u64) - u64::from(b[7])) - u64::from(c[7])) + v51 * 0x1fffff_u64) + (v76 >> 29));
        [
            (v53 & 0x1fffffff) as u32,
            (v61 & 0x1fffffff) as u32,
            (v64 & 0x1fffffff) as u32,
            (v67 & 0x1fffffff) as u32,
            (v70 & 0x1fffffff) as u32,
            (v73 & 0x1fffffff) as u32,
            (v76 & 0x1fffffff) as u32,
            (v79 & 0x1fffffff) as u32,
            ((v26 & 0xffffff) + (v79 >> 29)) as u32,
        ]
    }
    #[inline(never)]
    fn mul(a: &[u32; 9], b: &[u32; 9]) -> [u32; 9] {
        let v0 = (0xf1b411c_u64 + u64::from(a[0]) * u64::from(b[0]));
        let v81 = (v0.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v85 = (v81 ^ 0x1fffffff);
        let v86 = ((((0x5c33aed_u64 + u64::from(a[0]) * u64::from(b[1])) + u64::from(a[1]) * u64::from(b[0])) + ((v0 + v81 * 0x1c632551_u64) >> 29)) + v85 * 0x231a9e9_u64);
        let v93 = (v86.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v97 = (v93 ^ 0x1fffffff);
        let v98 = ((((((0x1cb400ef_u64 + u64::from(a[0]) * u64::from(b[2])) + u64::from(a[1]) * u64::from(b[1])) + u64::from(a[2]) * u64::from(b[0])) + v81 * 0x5e7a13d_u64) + ((v86 + v93 * 0x1c632551_u64) >> 29)) + v97 * 0x231a9e9_u64);
        let v105 = (v98.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v109 = (v105 ^ 0x1fffffff);
        let v110 = ((((((((0xfe1df65_u64 + u64::from(a[0]) * u64::from(b[3])) + u64::from(a[1]) * u64::from(b[2])) + u64::from(a[2]) * u64::from(b[1])) + u64::from(a[3]) * u64::from(b[0])) + v81 * 0xdf55b4e_u64) + v93 * 0x5e7a13d_u64) + ((v98 + v105 * 0x1c632551_u64) >> 29)) + v109 * 0x231a9e9_u64);
        let v117 = (v110.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v121 = (v117 ^ 0x1fffffff);
        let v122 = ((((((((((0x176ee397_u64 + u64::from(a[0]) * u64::from(b[4])) + u64::from(a[1]) * u64::from(b[3])) + u64::from(a[2]) * u64::from(b[2])) + u64::from(a[3]) * u64::from(b[1])) + u64::from(a[4]) * u64::from(b[0])) + v85 * 0x432_u64) + v93 * 0xdf55b4e_u64) + v105 * 0x5e7a13d_u64) + ((v110 + v117 * 0x1c632551_u64) >> 29)) + v121 * 0x231a9e9_u64);
        let v129 = (v122.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v133 = (v129 ^ 0x1fffffff);
        let v134 = (((((((((((0x1d13e1da_u64 + u64::from(a[0]) * u64::from(b[5])) + u64::from(a[1]) * u64::from(b[4])) + u64::from(a[2]) * u64::from(b[3])) + u64::from(a[3]) * u64::from(b[2])) + u64::from(a[4]) * u64::from(b[1])) + u64::from(a[5]) * u64::from(b[0])) + v97 * 0x432_u64) + v105 * 0xdf55b4e_u64) + v117 * 0x5e7a13d_u64) + ((v122 + v129 * 0x1c632551_u64) >> 29)) + v133 * 0x231a9e9_u64);
        let v141 = (v134.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v145 = (v141 ^ 0x1fffffff);
        let v146 = (((((((((((((0x8b10667_u64 + u64::from(a[0]) * u64::from(b[6])) + u64::from(a[1]) * u64::from(b[5])) + u64::from(a[2]) * u64::from(b[4])) + u64::from(a[3]) * u64::from(b[3])) + u64::from(a[4]) * u64::from(b[2])) + u64::from(a[5]) * u64::from(b[1])) + u64::from(a[6]) * u64::from(b[0])) + v81 * 0x40000_u64) + v109 * 0x432_u64) + v117 * 0xdf55b4e_u64) + v129 * 0x5e7a13d_u64) + ((v134 + v141 * 0x1c632551_u64) >> 29)) + v145 * 0x231a9e9_u64);
        let v153 = (v146.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v157 = (v153 ^ 0x1fffffff);
        let v158 = (((((((((((((((0x110ff316_u64 + u64::from(a[0]) * u64::from(b[7])) + u64::from(a[1]) * u64::from(b[6])) + u64::from(a[2]) * u64::from(b[5])) + u64::from(a[3]) * u64::from(b[4])) + u64::from(a[4]) * u64::from(b[3])) + u64::from(a[5]) * u64::from(b[2])) + u64::from(a[6]) * u64::from(b[1])) + u64::from(a[7]) * u64::from(b[0])) + v85 * 0x200000_u64) + v93 * 0x40000_u64) + v121 * 0x432_u64) + v129 * 0xdf55b4e_u64) + v141 * 0x5e7a13d_u64) + ((v146 + v153 * 0x1c632551_u64) >> 29)) + v157 * 0x231a9e9_u64);
        let v165 = (v158.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v169 = (v165 ^ 0x1fffffff);
        let v170 = (((((((((((((((((0x550e8f_u64 + u64::from(a[0]) * u64::from(b[8])) + u64::from(a[1]) * u64::from(b[7])) + u64::from(a[2]) * u64::from(b[6])) + u64::from(a[3]) * u64::from(b[5])) + u64::from(a[4]) * u64::from(b[4])) + u64::from(a[5]) * u64::from(b[3])) + u64::from(a[6]) * u64::from(b[2])) + u64::from(a[7]) * u64::from(b[1])) + u64::from(a[8]) * u64::from(b[0])) + v81 * 0x1000000_u64) + v97 * 0x200000_u64) + v105 * 0x40000_u64) + v133 * 0x432_u64) + v141 * 0xdf55b4e_u64) + v153 * 0x5e7a13d_u64) + ((v158 + v165 * 0x1c632551_u64) >> 29)) + v169 * 0x231a9e9_u64);
        let v177 = (v170.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v181 = (v177 ^ 0x1fffffff);
        let v182 = ((((((((((((((((0x0_u64 + u64::from(a[1]) * u64::from(b[8])) + u64::from(a[2]) * u64::from(b[7])) + u64::from(a[3]) * u64::from(b[6])) + u64::from(a[4]) * u64::from(b[5])) + u64::from(a[5]) * u64::from(b[4])) + u64::from(a[6]) * u64::from(b[3])) + u64::from(a[7]) * u64::from(b[2])) + u64::from(a[8]) * u64::from(b[1])) + v93 * 0x1000000_u64) + v109 * 0x200000_u64) + v117 * 0x40000_u64) + v145 * 0x432_u64) + v153 * 0xdf55b4e_u64) + v165 * 0x5e7a13d_u64) + ((v170 + v177 * 0x1c632551_u64) >> 29)) + v181 * 0x231a9e9_u64);
        let v190 = ((((((((((((((0x0_u64 + u64::from(a[2]) * u64::from(b[8])) + u64::from(a[3]) * u64::from(b[7])) + u64::from(a[4]) * u64::from(b[6])) + u64::from(a[5]) * u64::from(b[5])) + u64::from(a[6]) * u64::from(b[4])) + u64::from(a[7]) * u64::from(b[3])) + u64::from(a[8]) * u64::from(b[2])) + v105 * 0x1000000_u64) + v121 * 0x200000_u64) + v129 * 0x40000_u64) + v157 * 0x432_u64) + v165 * 0xdf55b4e_u64) + v177 * 0x5e7a13d_u64) + (v182 >> 29));
        let v193 = ((((((((((((0x0_u64 + u64::from(a[3]) * u64::from(b[8])) + u64::from(a[4]) * u64::from(b[7])) + u64::from(a[5]) * u64::from(b[6])) + u64::from(a[6]) * u64::from(b[5])) + u64::from(a[7]) * u64::from(b[4])) + u64::from(a[8]) * u64::from(b[3])) + v117 * 0x1000000_u64) + v133 * 0x200000_u64) + v141 * 0x40000_u64) + v169 * 0x432_u64) + v177 * 0xdf55b4e_u64) + (v190 >> 29));
        let v196 = ((((((((((0x0_u64 + u64::from(a[4]) * u64::from(b[8])) + u64::from(a[5]) * u64::from(b[7])) + u64::from(a[6]) * u64::from(b[6])) + u64::from(a[7]) * u64::from(b[5])) + u64::from(a[8]) * u64::from(b[4])) + v129 * 0x1000000_u64) + v145 * 0x200000_u64) + v153 * 0x40000_u64) + v181 * 0x432_u64) + (v193 >> 29));
        let v199 = ((((((((0x0_u64 + u64::from(a[5]) * u64::from(b[8])) + u64::from(a[6]) * u64::from(b[7])) + u64::from(a[7]) * u64::from(b[6])) + u64::from(a[8]) * u64::from(b[5])) + v141 * 0x1000000_u64) + v157 * 0x200000_u64) + v165 * 0x40000_u64) + (v196 >> 29));
        let v202 = (((((((0x0_u64 + u64::from(a[6]) * u64::from(b[8])) + u64::from(a[7]) * u64::from(b[7])) + u64::from(a[8]) * u64::from(b[6])) + v153 * 0x1000000_u64) + v169 * 0x200000_u64) + v177 * 0x40000_u64) + (v199 >> 29));
        let v205 = (((((0x0_u64 + u64::from(a[7]) * u64::from(b[8])) + u64::from(a[8]) * u64::from(b[7])) + v165 * 0x1000000_u64) + v181 * 0x200000_u64) + (v202 >> 29));
        let v208 = (((0x0_u64 + u64::from(a[8]) * u64::from(b[8])) + v177 * 0x1000000_u64) + (v205 >> 29));
        [
            (v182 & 0x1fffffff) as u32,
            (v190 & 0x1fffffff) as u32,
            (v193 & 0x1fffffff) as u32,
            (v196 & 0x1fffffff) as u32,
            (v199 & 0x1fffffff) as u32,
            (v202 & 0x1fffffff) as u32,
            (v205 & 0x1fffffff) as u32,
            (v208 & 0x1fffffff) as u32,
            (v208 >> 29) as u32,
        ]
    }
    #[inline(never)]
    fn square(a: &[u32; 9]) -> [u32; 9] {
        let v0 = (0x12e19d76_u64 + u64::from(a[0]) * u64::from(a[1]));
        let v1 = (0x1e5a0077_u64 + u64::from(a[0]) * u64::from(a[2]));
        let v8 = ((0x17f0efb2_u64 + u64::from(a[0]) * u64::from(a[3])) + u64::from(a[1]) * u64::from(a[2]));
        let v9 = ((0xbb771cb_u64 + u64::from(a[0]) * u64::from(a[4])) + u64::from(a[1]) * u64::from(a[3]));
        let v15 = (((0x1e89f0ed_u64 + u64::from(a[0]) * u64::from(a[5])) + u64::from(a[1]) * u64::from(a[4])) + u64::from(a[2]) * u64::from(a[3]));
        let v16 = (((0x4588333_u64 + u64::from(a[0]) * u64::from(a[6])) + u64::from(a[1]) * u64::from(a[5])) + u64::from(a[2]) * u64::from(a[4]));
        let v21 = ((((0x1887f98b_u64 + u64::from(a[0]) * u64::from(a[7])) + u64::from(a[1]) * u64::from(a[6])) + u64::from(a[2]) * u64::from(a[5])) + u64::from(a[3]) * u64::from(a[4]));
        let v22 = ((((0x2a8747_u64 + u64::from(a[0]) * u64::from(a[8])) + u64::from(a[1]) * u64::from(a[7])) + u64::from(a[2]) * u64::from(a[6])) + u64::from(a[3]) * u64::from(a[5]));
        let v26 = ((((0x0_u64 + u64::from(a[1]) * u64::from(a[8])) + u64::from(a[2]) * u64::from(a[7])) + u64::from(a[3]) * u64::from(a[6])) + u64::from(a[4]) * u64::from(a[5]));
        let v27 = (((0x0_u64 + u64::from(a[2]) * u64::from(a[8])) + u64::from(a[3]) * u64::from(a[7])) + u64::from(a[4]) * u64::from(a[6]));
        let v30 = (((0x0_u64 + u64::from(a[3]) * u64::from(a[8])) + u64::from(a[4]) * u64::from(a[7])) + u64::from(a[5]) * u64::from(a[6]));
        let v31 = ((0x0_u64 + u64::from(a[4]) * u64::from(a[8])) + u64::from(a[5]) * u64::from(a[7]));
        let v33 = ((0x0_u64 + u64::from(a[5]) * u64::from(a[8])) + u64::from(a[6]) * u64::from(a[7]));
        let v34 = (0x0_u64 + u64::from(a[6]) * u64::from(a[8]));
        let v35 = (0x0_u64 + u64::from(a[7]) * u64::from(a[8]));
        let v52 = ((0x178da08e_u64 + 0x178da08e_u64) + u64::from(a[0]) * u64::from(a[0]));
        let v61 = (v52.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v65 = (v61 ^ 0x1fffffff);
        let v66 = (((v0 + v0) + ((v52 + v61 * 0x1c632551_u64) >> 29)) + v65 * 0x231a9e9_u64);
        let v73 = (v66.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v77 = (v73 ^ 0x1fffffff);
        let v78 = (((((v1 + v1) + u64::from(a[1]) * u64::from(a[1])) + v61 * 0x5e7a13d_u64) + ((v66 + v73 * 0x1c632551_u64) >> 29)) + v77 * 0x231a9e9_u64);
        let v85 = (v78.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v89 = (v85 ^ 0x1fffffff);
        let v90 = (((((v8 + v8) + v61 * 0xdf55b4e_u64) + v73 * 0x5e7a13d_u64) + ((v78 + v85 * 0x1c632551_u64) >> 29)) + v89 * 0x231a9e9_u64);
        let v97 = (v90.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v101 = (v97 ^ 0x1fffffff);
        let v102 = (((((((v9 + v9) + u64::from(a[2]) * u64::from(a[2])) + v65 * 0x432_u64) + v73 * 0xdf55b4e_u64) + v85 * 0x5e7a13d_u64) + ((v90 + v97 * 0x1c632551_u64) >> 29)) + v101 * 0x231a9e9_u64);
        let v109 = (v102.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v113 = (v109 ^ 0x1fffffff);
        let v114 = ((((((v15 + v15) + v77 * 0x432_u64) + v85 * 0xdf55b4e_u64) + v97 * 0x5e7a13d_u64) + ((v102 + v109 * 0x1c632551_u64) >> 29)) + v113 * 0x231a9e9_u64);
        let v121 = (v114.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v125 = (v121 ^ 0x1fffffff);
        let v126 = ((((((((v16 + v16) + u64::from(a[3]) * u64::from(a[3])) + v61 * 0x40000_u64) + v89 * 0x432_u64) + v97 * 0xdf55b4e_u64) + v109 * 0x5e7a13d_u64) + ((v114 + v121 * 0x1c632551_u64) >> 29)) + v125 * 0x231a9e9_u64);
        let v133 = (v126.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v137 = (v133 ^ 0x1fffffff);
        let v138 = ((((((((v21 + v21) + v65 * 0x200000_u64) + v73 * 0x40000_u64) + v101 * 0x432_u64) + v109 * 0xdf55b4e_u64) + v121 * 0x5e7a13d_u64) + ((v126 + v133 * 0x1c632551_u64) >> 29)) + v137 * 0x231a9e9_u64);
        let v145 = (v138.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v149 = (v145 ^ 0x1fffffff);
        let v150 = ((((((((((v22 + v22) + u64::from(a[4]) * u64::from(a[4])) + v61 * 0x1000000_u64) + v77 * 0x200000_u64) + v85 * 0x40000_u64) + v113 * 0x432_u64) + v121 * 0xdf55b4e_u64) + v133 * 0x5e7a13d_u64) + ((v138 + v145 * 0x1c632551_u64) >> 29)) + v149 * 0x231a9e9_u64);
        let v157 = (v150.wrapping_mul(0xe00bc4f_u64) & 0x1fffffff);
        let v161 = (v157 ^ 0x1fffffff);
        let v162 = (((((((((v26 + v26) + v73 * 0x1000000_u64) + v89 * 0x200000_u64) + v97 * 0x40000_u64) + v125 * 0x432_u64) + v133 * 0xdf55b4e_u64) + v145 * 0x5e7a13d_u64) + ((v150 + v157 * 0x1c632551_u64) >> 29)) + v161 * 0x231a9e9_u64);
        let v170 = (((((((((v27 + v27) + u64::from(a[5]) * u64::from(a[5])) + v85 * 0x1000000_u64) + v101 * 0x200000_u64) + v109 * 0x40000_u64) + v137 * 0x432_u64) + v145 * 0xdf55b4e_u64) + v157 * 0x5e7a13d_u64) + (v162 >> 29));
        let v173 = (((((((v30 + v30) + v97 * 0x1000000_u64) + v113 * 0x200000_u64) + v121 * 0x40000_u64) + v149 * 0x432_u64) + v157 * 0xdf55b4e_u64) + (v170 >> 29));
        let v176 = (((((((v31 + v31) + u64::from(a[6]) * u64::from(a[6])) + v109 * 0x1000000_u64) + v125 * 0x200000_u64) + v133 * 0x40000_u64) + v161 * 0x432_u64) + (v173 >> 29));
        let v179 = (((((v33 + v33) + v121 * 0x1000000_u64) + v137 * 0x200000_u64) + v145 * 0x40000_u64) + (v176 >> 29));
        let v182 = ((((((v34 + v34) + u64::from(a[7]) * u64::from(a[7])) + v133 * 0x1000000_u64) + v149 * 0x200000_u64) + v157 * 0x40000_u64) + (v179 >> 29));
        let v185 = ((((v35 + v35) + v145 * 0x1000000_u64) + v161 * 0x200000_u64) + (v182 >> 29));
        let v188 = (((0x0_u64 + u64::from(a[8]) * u64::from(a[8])) + v157 * 0x1000000_u64) + (v185 >> 29));
        [
            (v162 & 0x1fffffff) as u32,
            (v170 & 0x1fffffff) as u32,
            (v173 & 0x1fffffff) as u32,
            (v176 & 0x1fffffff) as u32,
            (v179 & 0x1fffffff) as u32,
            (v182 & 0x1fffffff) as u32,
            (v185 & 0x1fffffff) as u32,
            (v188 & 0x1fffffff) as u32,
            (v188 >> 29) as u32,
        ]
    }
    #[inline(always)]
    fn tighten(a: &[u32; 9]) -> [u32; 9] {
        let v24 = (u64::from(a[8]) >> 24);
        let v26 = (u64::from(a[0]) + v24 * 0x39cdaaf_u64);
        let v34 = ((u64::from(a[1]) + v24 * 0x231a9e8_u64) + (v26 >> 29));
        let v37 = ((u64::from(a[2]) + v24 * 0x1a185ec3_u64) + (v34 >> 29));
        let v40 = ((u64::from(a[3]) + v24 * 0x120aa4b1_u64) + (v37 >> 29));
        let v43 = ((u64::from(a[4]) + v24 * 0x431_u64) + (v40 >> 29));
        let v46 = (u64::from(a[5]) + (v43 >> 29));
        let v49 = ((u64::from(a[6]) + v24 * 0x1ffc0000_u64) + (v46 >> 29));
        let v52 = ((u64::from(a[7]) + v24 * 0x1fffff_u64) + (v49 >> 29));
        [
            (v26 & 0x1fffffff) as u32,
            (v34 & 0x1fffffff) as u32,
            (v37 & 0x1fffffff) as u32,
            (v40 & 0x1fffffff) as u32,
            (v43 & 0x1fffffff) as u32,
            (v46 & 0x1fffffff) as u32,
            (v49 & 0x1fffffff) as u32,
            (v52 & 0x1fffffff) as u32,
            ((u64::from(a[8]) & 0xffffff) + (v52 >> 29)) as u32,
        ]
    }
}
